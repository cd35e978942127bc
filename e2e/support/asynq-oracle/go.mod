// This file only marks the module's root. Each build names a file in versions/ with -modfile.
module oracle
