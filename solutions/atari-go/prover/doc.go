// Package prover finds out who captures first.
//
// For each colour a depth-first proof-number search tries to prove that it,
// the attacker, wins even though the defender may pass. Two things keep the
// proofs small, and neither can make one wrong:
//
//   - A plain search of ataris settles ladders at once (ladder.go).
//   - The defender first passes. The attacker's win after that comes with a
//     zone, outside which one more defending stone changes nothing, so only
//     the defences inside it are searched (zone.go).
//
// The numbers in costs.go only decide what is searched first.
package prover
