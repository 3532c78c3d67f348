"""The five games of a meet's qualifier (O4 to O10), each in the shape of `game.Game`. They know no clock.

Each package has `new_game(players, settings, secret)`, `house_move(game, dice)` and `write_records(games)`.
"""
