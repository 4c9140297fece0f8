"""Where am I safe from the Squig?"""
