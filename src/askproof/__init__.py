"""Ask your data a question; get an answer with its definitions and a receipt that replays."""
