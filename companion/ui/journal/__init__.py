"""The journal: its story, its entries, notes, the recap and the export."""
