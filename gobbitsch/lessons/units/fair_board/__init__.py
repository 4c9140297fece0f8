"""Is my board fair?"""
