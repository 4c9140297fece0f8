"""Is a six harder to roll?"""
