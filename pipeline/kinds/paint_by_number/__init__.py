"""Paint-by-number colouring pages."""
