package strings

// Builder is the part of the real type that the patch touches.
//
//oigo:original
type Builder struct{ addr *Builder }

//oigo:original
var _ = (*Builder).copyCheck // the real methods call it
