//! A tolerant, observable interpreter for the school subset of C#, Python and VB.NET.
