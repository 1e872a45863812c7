#pragma once

#include <boost/asio/ip/network_v6.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::server {

/// The proxies whose `X-Forwarded-` headers are believed.
class Proxies {
 public:
  using Address = boost::asio::ip::address;

  explicit Proxies(const std::vector<std::string>& networks);

  bool trusts(const Address& address) const;
  /// The nearest address that is not a trusted proxy's, as `Request::address` holds it.
  std::string client(Address peer, std::string_view forwarded_for) const;

 private:
  std::vector<boost::asio::ip::network_v6> networks_;
};

}  // namespace arcade::server
