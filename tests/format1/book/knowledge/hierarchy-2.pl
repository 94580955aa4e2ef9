is_a(skirt, garment).
is_a(dress, garment).
is_a(top, garment).
is_a(outerwear, garment).
is_a(garment, product).
is_a(accessory, product).
is_a(colour, quality).
