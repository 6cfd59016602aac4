"""When, if and do: the rules of goals, events and abilities, in any game. All of them are House.

A game gives its `GameRules`, and calls `settling` after each action and as rounds begin and end.
All but `preparing` and `words` is compiled along with the game's own rules.
"""
