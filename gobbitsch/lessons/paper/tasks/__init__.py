"""Each lesson's tasks: for its worksheets, its exit ticket and the final test."""
