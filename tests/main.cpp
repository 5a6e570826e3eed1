#define BOOST_TEST_MODULE exactinfo
#include <boost/test/unit_test.hpp>
