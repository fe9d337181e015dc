"""Reads English and Chinese text, for planners and review rules alike. It knows no catalog.

- `tokens`, `words`: a text as tokens with character spans; a name as words and stems.
- `numbers`, `periods`: what a question asks for, as exact values and as the periods of a request.
- `quantities`, `dates`: what prose states, with its rounding and with the parts that it leaves out.
- `numerals`, `months`, `vocabulary`, `patterns`: the words that the others share.
"""
