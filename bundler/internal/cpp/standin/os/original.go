package os

// Other stand-ins link to these.
//
//oigo:original
var _ = []any{readAhead, readDescriptor, writeDescriptor, errnoIs}
