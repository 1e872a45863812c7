-- Sends the requests in a file, each of which follows its length, in order. With `once`, it stops
-- at the end rather than start again.
local requests, sent, once = {}, 0, false

function init(args)
  local file = assert(io.open(args[1], "rb"))
  for length in file:lines() do requests[#requests + 1] = file:read(tonumber(length)) end
  once = args[2] == "once"
end

function request()
  if once and sent == #requests then wrk.thread:stop() end
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"count": %d, "seconds": %f, "errors": %d, "p99Ms": %f}',
    summary.requests, summary.duration / 1e6,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    latency:percentile(99) / 1e3))
end
