"""Where games, tallies and designs are kept between starts."""
