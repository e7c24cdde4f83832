package strings

// Builder is the part of the real type that the patch touches.
//
//oigo:original
type Builder struct{ addr *Builder }
