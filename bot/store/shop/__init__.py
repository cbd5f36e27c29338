"""What chips can buy: titles, and the Discord roles that a server sells."""
