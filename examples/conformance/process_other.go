//go:build !unix

package main

import (
	"os"
	"os/exec"
)

// startOwnGroup does nothing where there are no process groups.
func startOwnGroup(*exec.Cmd) {}

// killGroup ends only the program itself. What it started sees the end of its input.
func killGroup(leader *os.Process) {
	_ = leader.Kill() // It fails if the program has ended already.
}
