#include "server/net/proxies.h"

#include <algorithm>
#include <boost/asio/ip/address.hpp>

#include "engine/core/text.h"
#include "server/base/strings.h"

namespace arcade::server {
namespace {

namespace ip = boost::asio::ip;

ip::address_v6 as_v6(const ip::address& address) {
  return address.is_v6() ? address.to_v6() : ip::make_address_v6(ip::v4_mapped, address.to_v4());
}

}  // namespace

Proxies::Proxies(const std::vector<std::string>& networks) {
  for (const std::string& network : networks) {
    std::string_view length = network;
    boost::system::error_code error;
    const Address address = ip::make_address(take_until(length, '/'), error);
    const uint64_t width = address.is_v4() ? 32 : 128;
    const auto bits = length.empty() ? width : parse_unsigned(length);
    if (error || !bits || *bits > width) {
      throw std::runtime_error(str("'", network, "' is no address, nor a network like 10.0.0.0/8"));
    }
    networks_.push_back(ip::network_v6(as_v6(address), 128 - width + *bits).canonical());
  }
}

bool Proxies::trusts(const Address& address) const {
  return std::ranges::any_of(networks_, [&](const ip::network_v6& network) {
    return ip::network_v6(as_v6(address), network.prefix_length()).network() == network.address();
  });
}

std::string Proxies::client(Address peer, std::string_view forwarded_for) const {
  // Each proxy appends the address that it saw. What stands further left is the client's own word.
  while (!forwarded_for.empty() && trusts(peer)) {
    const size_t comma = forwarded_for.rfind(',');
    boost::system::error_code error;
    const Address named = ip::make_address(trimmed(forwarded_for.substr(comma + 1)), error);
    if (error) break;
    peer = named;
    forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  const ip::address_v6 address = as_v6(peer);
  if (address.is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address).to_string();
  // One household has a whole /64.
  return ip::network_v6(address, 64).network().to_string();
}

}  // namespace arcade::server
