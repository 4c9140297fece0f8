"""Are three tries a sure thing?"""
