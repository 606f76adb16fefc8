#define BOOST_TEST_MODULE wallkick
#include <boost/test/unit_test.hpp>
