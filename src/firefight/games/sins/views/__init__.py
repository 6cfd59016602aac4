"""What Sins shows of a fight: cards, odds, duels, sheets and the charts of the GM's screen."""
