// Package browsertest tests the game as its users meet it: here under load, and in
// the JavaScript files in browsers. As a module of its own, it keeps node_modules
// out of the library's.
package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/connect4/connect4"
)

// serve builds and starts examples/web. Stop interrupts it and expects a clean exit.
func serve(tb testing.TB, flags ...string) (url string, stop func() *os.ProcessState) {
	tb.Helper()
	program := filepath.Join(tb.TempDir(), "web")
	output, err := exec.Command("go", "build", "-C", "..", "-o", program).CombinedOutput()
	require.NoError(tb, err, "%s", output)

	server := exec.Command(program, append(flags, "-addr", "127.0.0.1:0")...)
	printed, err := server.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, server.Start())
	stop = sync.OnceValue(func() *os.ProcessState {
		assert.NoError(tb, server.Process.Signal(os.Interrupt))
		assert.NoError(tb, server.Wait())
		return server.ProcessState
	})
	tb.Cleanup(func() { stop() })
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(tb, err)
	return strings.TrimSpace(strings.TrimPrefix(line, "Connect Four is at ")), stop
}

// BenchmarkLoad has 100 clients ask for moves for 30 s, half of them on Hard. A
// refused client comes back after 100 ms, ten times sooner than it is told to.
func BenchmarkLoad(b *testing.B) {
	b.Run("Standard", func(b *testing.B) { load(b, func(int) connect4.Rules { return connect4.Rules{} }) })
	b.Run("OtherRules", func(b *testing.B) {
		load(b, func(i int) connect4.Rules {
			return connect4.Rules{Columns: 6 + i%7, Rows: 5 + i/7%5, Connect: 4 + i/35}
		})
	})
}

func load(b *testing.B, rulesOf func(client int) connect4.Rules) {
	b.Helper()
	levels := []connect4.Difficulty{connect4.Easy, connect4.Medium, connect4.Skill(5), connect4.Skill(10), connect4.Perfect}
	address, stop := serve(b)
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}
	var mu sync.Mutex
	times := map[string][]time.Duration{}
	var running sync.WaitGroup
	end := time.Now().Add(30 * time.Second)
	for i := range 100 {
		running.Add(1)
		go func() {
			defer running.Done()
			level, game := connect4.Hard, connect4.Game{}
			if i%2 == 1 {
				level = levels[i/2%len(levels)]
			}
			for time.Now().Before(end) {
				if game.Over() || game.Board().Discs() == 0 {
					assert.NoError(b, game.UnmarshalText(fmt.Appendf(nil, "%v:%c", rulesOf(i), 'a'+i%6)))
				}
				start, kind := time.Now(), level.String()
				moved, err := askForMove(client, address, level, &game)
				if !assert.NoError(b, err) {
					return
				}
				if !moved {
					kind += " refused"
				}
				mu.Lock()
				times[kind] = append(times[kind], time.Since(start))
				mu.Unlock()
				if !moved {
					time.Sleep(100 * time.Millisecond)
				}
			}
		}()
	}
	running.Wait()
	for kind, t := range times {
		slices.Sort(t)
		b.Logf("%s: %d replies, median %v, 99%% within %v, worst %v", kind, len(t), t[len(t)/2], t[len(t)*99/100], t[len(t)-1])
	}
	usage, _ := stop().SysUsage().(*syscall.Rusage)
	b.ReportMetric(float64(usage.Maxrss)/1024, "peak-MiB")
}

// askForMove fails unless the reply is a legal move, which it plays, or a clean 503.
func askForMove(client *http.Client, address string, level connect4.Difficulty, game *connect4.Game) (moved bool, err error) {
	response, err := client.Post(address+"api/move", "application/json", strings.NewReader(fmt.Sprintf(`{"game": "%v", "level": "%v"}`, game, level)))
	if err != nil {
		return false, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return false, err
	}
	var reply struct {
		Game  connect4.Game
		Error string
	}
	if err := json.Unmarshal(body, &reply); err != nil {
		return false, err
	}
	if response.StatusCode == http.StatusServiceUnavailable && response.Header.Get("Retry-After") != "" && reply.Error != "" {
		return false, nil
	}
	before := reply.Game
	if _, err := before.Undo(); err != nil || response.StatusCode != http.StatusOK || before != *game {
		return false, fmt.Errorf("after %v: %s %s", game, response.Status, body)
	}
	*game = reply.Game
	return true, nil
}
