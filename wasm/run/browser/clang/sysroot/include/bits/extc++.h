// GCC's header of all its extensions, of which only pb_ds's tree and hash tables are here.
#pragma once

#include <bits/stdc++.h>

#include <ext/pb_ds/assoc_container.hpp>

namespace __gnu_cxx {}
