"""Can I get in? Will I hit?"""
