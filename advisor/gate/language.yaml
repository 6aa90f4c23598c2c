joints: and or y o e ou et und oder и или ve veya 和 与 及 或 と や 및 와 과
denials: not never don doesn without nunca não jamais nicht nie keine не
