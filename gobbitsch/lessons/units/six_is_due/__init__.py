"""Is the six due?"""
