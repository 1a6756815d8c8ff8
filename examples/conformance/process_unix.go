//go:build unix

package main

import (
	"os"
	"os/exec"
	"syscall"
)

// startOwnGroup gives the program a process group, so that killGroup also reaches what it
// starts. With "go run" or a shell script, the real program is such a child.
func startOwnGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
}

func killGroup(leader *os.Process) {
	// Either fails if there is nothing left to end. The leader may have left its group.
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL)
	_ = leader.Kill()
}
