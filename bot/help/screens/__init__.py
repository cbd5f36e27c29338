"""The help, the rules and the answers, as members see them."""
