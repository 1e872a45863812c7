-- Sends the requests in a file, each of which follows its length, in order and over again.
local requests, sent = {}, 0

function init(args)
  local file = assert(io.open(args[1], "rb"))
  for length in file:lines() do requests[#requests + 1] = file:read(tonumber(length)) end
end

function request()
  sent = sent % #requests + 1
  return requests[sent]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"count": %d, "elapsed": %f, "errors": %d, "p99Ms": %f}',
    summary.requests, summary.duration / 1e6,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    latency:percentile(99) / 1e3))
end
