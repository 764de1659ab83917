#include "optimal/solver.hpp"
