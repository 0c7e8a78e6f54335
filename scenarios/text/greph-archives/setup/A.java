hay
needle
