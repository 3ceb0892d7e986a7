"""TriPeaks' lessons."""
