//! The Kubernetes libraries that have types of their own.

use crate::support::assert_constants;

#[test]
fn urls() {
    assert_constants(
        r#"
        ['https://user:pass@example.com:80/path?query=val#fragment', '/absolute-path'].all(u, isURL(u)) => true
        ['../relative-path', '', 'example.com', 'https://a:b:c/', 'https://a b/', '/%zz'].filter(u, isURL(u)) => []
        url('../relative-path') => failed: not an absolute URL
        [url('/path').getScheme(), url('HTTPS://example.com/').getScheme()] => ["", "https"]
        ['https://u@Example.com:80/', 'https://[::1]/', '/a'].map(u, url(u).getHost()) => ["Example.com:80", "[::1]", ""]
        ['https://example.com:80/', 'https://[::1]:80/'].map(u, url(u).getHostname()) => ["example.com", "::1"]
        ['https://a:443/', 'https://a/', 'https://[::1]:80/', 'https://[::1]/'].map(u, url(u).getPort()) => ["443", "", "80", ""]
        ['https://a', 'https://a/b c/', '/a%2Fb?c#d'].map(u, url(u).getEscapedPath()) => ["", "/b%20c/", "/a%2Fb"]
        url('https://a/path?k1=a&k2=b&k2=c').getQuery() => {"k1": ["a"], "k2": ["b", "c"]}
        url('https://a/path?key with spaces=a+b%21&flag#c').getQuery() => {"key with spaces": ["a b!"], "flag": [""]}
        [url('https://a/path?').getQuery(), url('/a') == url('/a')] => [{}, true]
        url('/a') => failed: no JSON form
        "#,
    );
}

#[test]
fn quantities() {
    assert_constants(
        r#"
        ['1.3G', '1.3Gi', '10000k', '-1e3', '+.5', '100m', '1E'].all(q, isQuantity(q)) => true
        ['1,3G', '200K', 'Three', '', '1.2.3', '1e', '1 Gi'].filter(q, isQuantity(q)) => []
        quantity('200K') => failed: not a quantity
        ['50k', '1Ki', '2e3', '-1G'].map(q, quantity(q).asInteger()) => [50000, 1024, 2000, -1000000000]
        ['50000000G', '9999999999999999999999999999999999999G', '1m'].map(q, quantity(q).isInteger()) => [true, false, false]
        quantity('9999999999999999999999999999999999999G').asInteger() => failed: cannot convert
        quantity('50k').sub(20000).asApproximateFloat() => 30000
        ['250m', '0.1n'].map(q, quantity(q).asApproximateFloat()) => [0.25, 1e-9]
        quantity('50k').add(20).sub(quantity('100k')).sub(-50000).asInteger() => 20
        quantity('50k').add(quantity('20k')) == quantity('70k') => true
        [quantity('-1').sign(), quantity('0').sign(), sign(quantity('1n'))] => [-1, 0, 1]
        ['0.2G', '300M', '50Mi'].map(q, quantity('200M').compareTo(quantity(q))) => [0, -1, 1]
        [quantity('150Mi').isGreaterThan(quantity('100Mi')), quantity('50M').isLessThan(quantity('50M'))] => [true, false]
        quantity('100Ei').asInteger() => 9223372036854775807
        "#,
    );
}

#[test]
fn addresses() {
    assert_constants(
        r#"
        [isIP('127.0.0.1'), isIP('::1')] => [true, true]
        ['127.0.0.256', ':::1', '010.0.0.1', '::ffff:1.2.3.4', 'fe80::1%eth0'].filter(a, isIP(a)) => []
        ip('127.0.0.256') => failed: not an IP address
        ['127.0.0.1', '2001:db8::abcd', '2001:DB8::ABCD', '2001:db8::0:0:0:abcd'].map(a, ip.isCanonical(a)) => [true, true, false, false]
        [ip('127.0.0.1').family(), ip('::1').family(), string(ip('2001:DB8:0::1'))] => [4, 6, "2001:db8::1"]
        ['0.0.0.0', '::', '127.0.0.1'].map(a, ip(a).isUnspecified()) => [true, true, false]
        ['127.0.0.1', '::1', '192.168.0.1'].map(a, ip(a).isLoopback()) => [true, true, false]
        ['224.0.0.1', 'ff02::1', '224.0.1.1', 'fd00::1'].map(a, ip(a).isLinkLocalMulticast()) => [true, true, false, false]
        ['169.254.1.1', 'fe80::1', 'fd80::1'].map(a, ip(a).isLinkLocalUnicast()) => [true, true, false]
        ['192.168.0.1', '2001:db8::abcd', '255.255.255.255', 'ff00::1'].map(a, ip(a).isGlobalUnicast()) => [true, true, false, false]
        "#,
    );
}

#[test]
fn ranges() {
    assert_constants(
        r#"
        ['192.168.0.0/16', '192.168.0.1/24', '::1/128'].all(c, isCIDR(c)) => true
        ['192.168.0.0/33', '::1/129', '192.168.0.0', '10.0.0.0/08', '::ffff:1.2.3.4/128'].filter(c, isCIDR(c)) => []
        cidr('192.168.0.0/33') => failed: not a CIDR range
        cidr('192.168.0.0/24').containsIP(ip('192.168.0.1')) => true
        ['192.168.0.1', '192.168.1.1', '::1'].map(a, cidr('192.168.0.0/24').containsIP(a)) => [true, false, false]
        cidr('192.168.0.0/16').containsCIDR(cidr('192.168.10.0/24')) => true
        ['192.168.1.0/24', '192.168.2.0/24', '192.168.0.0/16'].map(c, cidr('192.168.1.0/24').containsCIDR(c)) => [true, false, false]
        cel.bind(c, cidr('192.168.0.1/24'), [string(c.ip()), string(c.masked())]) => ["192.168.0.1", "192.168.0.0/24"]
        [cidr('::1/128').prefixLength(), cidr('192.168.0.1/24') == cidr('192.168.0.1/24').masked()] => [128, false]
        "#,
    );
}

#[test]
fn versions() {
    assert_constants(
        r#"
        ['1.0.0', '0.1.0-alpha.1', 'hello', 'v1.0', '01.1.1'].map(v, isSemver(v)) => [true, true, false, false, false]
        ['v1.0', '1', '01.01.01', '1.0-rc', ' 1.0'].map(v, isSemver(v, true)) => [true, true, true, false, false]
        semver('Mi') => failed: not a semantic version
        [semver('v01.2', true) == semver('1.2.0'), semver('1.0.0+a') == semver('1.0.0+b')] => [true, true]
        cel.bind(v, semver('1.2.3'), [v.major(), v.minor(), v.patch()]) => [1, 2, 3]
        ['1.2.3', '2.0.0', '0.1.2', '1.2.3-rc.1'].map(v, semver('1.2.3').compareTo(semver(v))) => [0, -1, 1, 1]
        [semver('1.10.0').isGreaterThan(semver('1.9.0')), semver('1.10.0').isLessThan(semver('1.9.0'))] => [true, false]
        "#,
    );
}
