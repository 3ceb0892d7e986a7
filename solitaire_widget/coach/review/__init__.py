"""Where did I go wrong?"""
