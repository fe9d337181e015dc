"""Which library modules the long tail comes from, their example arguments, and what is left out.

A key that ends in `=` gives an example for a parameter that the library makes optional.
"""

from scripts.contract.libraries import Family

IN_CORE = "the core has it"
TWIN = "it repeats another operation"
STATE = "it reads or changes global state, files or the clock"
CODE = "it takes or returns code"
HELPER = "a helper of its library, not a computation"
UNSTABLE = "its signature or result differs between the supported releases of its library"
UNDEFINED = "part of its result is left undefined"

A = [2.1, 3.4, 1.9, 5.6, 4.2, 3.3, 6.1, 2.8, 4.9, 3.7]
B = [3.0, 4.1, 2.2, 7.9, 5.5, 3.9, 6.6, 4.4, 5.2, 6.3]
C = [1.2, 2.9, 2.5, 4.0, 3.1, 5.3, 4.4, 1.8, 3.6, 2.0]
STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
SQUARE = [[4, 1, 0], [1, 3, 1], [0, 1, 2]]
OTHER = [[2, 0, 1], [0, 1, 0], [1, 0, 3]]
IDENTITY = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
POINTS = [[0, 0], [1, 0.2], [4, 3], [5, 3.5], [0.5, 2]]
GRID = [[0, 1, 1, 0], [1, 3, 2, 0], [0, 2, 5, 0], [0, 0, 0, 1]]
TREE = [[0, 1, 1, 2], [2, 3, 1.5, 2], [4, 5, 4, 4]]
TABLE = ("matrix", [[12, 5], [7, 16]])


def each(names, example):
    return dict.fromkeys(names.split(), example)


def array(example):
    return ("array", example)


def integers(*example):
    return ("integers", list(example))


SPECIAL = Family(
    "special",
    "scipy.special",
    each("x z y u p phi h q v a b c s lmbda nu delta r sigma gamma alpha beta kc m n k x1 x2 x3 x4 x5 cv d", 0.5)
    | each("p1 q1 lmb nu lam z1 t", 0.5) | each("nt N K", 3),
    {
        "assoc_laguerre bernoulli euler factorial factorial2 factorialk jn_zeros jnp_zeros jnyn_zeros yn_zeros "
        "ynp_zeros lqn lqmn pbdn_seq riccati_jn riccati_yn diric polygamma spherical_in spherical_jn spherical_kn "
        "spherical_yn roots_chebyc roots_chebys roots_chebyt roots_chebyu roots_gegenbauer roots_genlaguerre "
        "roots_hermite roots_hermitenorm roots_jacobi roots_laguerre roots_legendre roots_sh_chebyt roots_sh_chebyu "
        "roots_sh_jacobi roots_sh_legendre eval_hermite eval_hermitenorm expn obl_cv_seq pro_cv_seq": {"n": 3, "m": 1},
        "comb perm factorialk stirling2": {"N": 5, "k": 2, "K": 2},
        "lpmv mathieu_a mathieu_b mathieu_cem mathieu_sem mathieu_modcem1 mathieu_modcem2 mathieu_modsem1 "
        "mathieu_modsem2 mathieu_even_coef mathieu_odd_coef": {"m": 1, "v": 2.0},
        "obl_ang1 obl_cv obl_rad1 obl_rad2 pro_ang1 pro_cv pro_rad1 pro_rad2": {"m": 1, "n": 2},
        "pro_rad1 pro_rad2 zeta zetac lmbda pbdv_seq pbvv_seq": {"x": 1.5, "v": 2.0},
        "ellip_harm ellip_harm_2 ellip_normal": {"h2": 5.0, "k2": 8.0, "n": 1, "p": 1, "s": 4.0},
        "ndtri_exp": {"x": -1.0},
        "multigammaln": {"a": 2.5, "d": 2},
        "logsumexp softmax log_softmax": {"a": A, "x": A},
    },
    {
        STATE: "geterr seterr",
        CODE: "chebyc chebys chebyt chebyu gegenbauer genlaguerre hermite hermitenorm jacobi laguerre legendre "
        "sh_chebyt sh_chebyu sh_jacobi sh_legendre",
        TWIN: "bdtr bdtrc chdtr chdtrc chdtri chndtr chndtrix fdtr fdtrc fdtri gdtr gdtrc gdtrix nbdtr nbdtrc ncfdtr "
        "ncfdtri nctdtr nctdtrit ndtr ndtri pdtr pdtrc stdtr stdtrit smirnov smirnovi kolmogorov kolmogi tklmbda cbrt "
        "exp2 expm1 log1p round sinc kn yn jn obl_ang1_cv obl_rad1_cv obl_rad2_cv pro_ang1_cv pro_rad1_cv pro_rad2_cv "
        "bdtri bdtrik bdtrin btdtria btdtrib chdtriv chndtridf chndtrinc fdtridfd gdtria gdtrib nbdtri nbdtrik nbdtrin "
        "ncfdtridfd ncfdtridfn ncfdtrinc nctdtridf nctdtrinc nrdtrimn nrdtrisd pdtri pdtrik stdtridf",
    },
    elementwise=True,
)  # fmt: skip

_STATS = (
    each("a x data sample values rvs u_values data1 scores", A) | each("y v_values data2 compare b", B)
    | each("table observed", TABLE) | {"samples": ("samples", [A, B, C])}
    | {"p": 0.5, "lmb": 0.5, "f_obs": [18, 25, 17], "pvalues": [0.01, 0.2, 0.3], "proportiontocut": 0.1}
    | {"k1": 10, "n1": 100.0, "k2": 20, "n2": 110.0, "rankvals": [1, 2.5, 2.5, 4], "la": -2.0, "lb": 2.0}
    | each("mean1 std1 std2", 2.0) | {"mean2": 3.0, "nobs1": 20, "nobs2": 25}
)  # fmt: skip

STATS = Family(
    "stats",
    "scipy.stats",
    _STATS,
    {
        "circmean circstd circvar": {"samples": A},
        "anderson": {"method=": "interpolate"},
        "anderson_ksamp": {"samples": [A, B], "variant=": "midrank"},
        "kstest cramervonmises": {"cdf": "norm"},
        "entropy": {"pk=": [0.2, 0.3, 0.5], "pk": [0.2, 0.3, 0.5]},
        "page_trend_test": {"data": OTHER},
        "wasserstein_distance_nd": {"u_values": SQUARE, "v_values": OTHER},
        "siegelslopes theilslopes": {"x=": A},
        "somersd": {"y=": B},
        "ppcc_plot": {"a": -2.0, "b": 2.0},
    },
    {
        IN_CORE: "binomtest chi2_contingency chisquare describe f_oneway false_discovery_control fisher_exact "
        "friedmanchisquare gmean hmean iqr kendalltau kruskal ks_2samp kurtosis levene linregress logrank mannwhitneyu "
        "median_abs_deviation mode pearsonr percentileofscore pointbiserialr quantile rankdata ranksums "
        "scoreatpercentile sem shapiro skew spearmanr spearmanrho trim_mean ttest_1samp ttest_ind ttest_rel tukey_hsd "
        "variation wilcoxon zscore",
        CODE: "abs exp log truncate order_statistic make_distribution mvsdist directional_stats ecdf ks_1samp",
        "its p-value is always undefined": "weightedtau",
        TWIN: "tmax tmean tmin tsem tstd tvar",
        UNDEFINED: "trim1 trimboth",
        "it draws random numbers that cannot be seeded": "bws_test",
    },
    independent="ansari brunnermunzel cramervonmises_2samp energy_distance epps_singleton_2samp mood "
    "wasserstein_distance wasserstein_distance_nd",
)  # fmt: skip

ROBUST = Family(
    "stats",
    "scipy.stats.mstats",
    each("data a x group_1", A) | {"group_2": B},
    {"kendalltau_seasonal sen_seasonal_slopes": {"x": GRID}},
    only="compare_medians_ms hdmedian hdquantiles hdquantiles_sd idealfourths median_cihs mjci mquantiles_cimj "
    "plotting_positions trimmed_mean_ci trimmed_stde sen_seasonal_slopes",
    rest=TWIN,
    independent="compare_medians_ms",
)

LINALG = Family(
    "linalg",
    "scipy.linalg",
    each("a A", SQUARE) | each("b B", OTHER) | each("q r", IDENTITY) | each("c d f", [4, 1, 0.5])
    | {"n": 4, "t": 0.5, "e": [1, 1], "s": [0.5, 0.8], "E": OTHER}
    | each("ab a_band", [[0, 1, 1], [4, 3, 2]]) | {"arrs": ("samples", [[1, 2], [3]])},
    {
        "solve solve_triangular lstsq solveh_banded solve_circulant solve_toeplitz": {"b": array([1, 2, 3])},
        "solve_toeplitz matmul_toeplitz": {"c_or_cr": [4, 1, 0.5], "x": array([1, 2, 3])},
        "companion fiedler fiedler_companion convolution_matrix": {"a": [1, -6, 11, -6]},
        "norm": {"a": array([3, 4])},
        "null_space": {"A": [[1, 2, 3], [4, 5, 6]]},
        "diagsvd": {"M": 2, "N": 3},
        "qr_delete qr_insert qr_update": {"Q": IDENTITY, "R": [[4, 1, 0], [0, 3, 1], [0, 0, 2]], "k": 1}
        | each("u v", [1, 2, 3]),
        "cossin": {"X": IDENTITY, "p=": 1, "q=": 1},
    },
    {HELPER: "find_best_blas_type get_blas_funcs get_lapack_funcs block_diag", UNDEFINED: "cho_factor"},
)  # fmt: skip

MORE_LINALG = Family(
    "linalg",
    "numpy.linalg",
    each("a x A x1", SQUARE) | {"x2": OTHER, "n": 3},
    {"cross outer vecdot": {"x1": [1, 2, 3], "x2": [4, 5, 6]}, "matmul": {"x2": array(OTHER)}},
    only="cond cross diagonal matmul matrix_power matrix_rank matrix_transpose outer slogdet trace vecdot",
    rest=TWIN,
)

_POLYNOMIALS = [
    Family(
        "polynomials",
        f"numpy.polynomial.{module}",
        each("c c1", [1, 2, 3]) | {"c2": [0, 1], "roots": [1, 2], "pow": 2, "deg": 2, "pol": [1, 2, 3]}
        | each("x y z", array([0.1, 0.5])) | {"r": [1, 2], "npts": 4},
        {
            f"{short}fit": {"x": STEPS, "y": A},
            f"{short}val2d {short}grid2d": {"c": SQUARE},
            f"{short}val3d {short}grid3d": {"c": array([SQUARE, OTHER])},
            f"{short}vander2d": {"deg": integers(1, 1)},
            f"{short}vander3d": {"deg": integers(1, 1, 1)},
        },
        {HELPER: f"{short}line {short}trim {short}mulx", CODE: "chebinterpolate", IN_CORE: "polyfit"}
        | {TWIN: "" if short == "poly" else f"{short}add {short}sub"},
        note="Coefficients start with the lowest degree.",
    )
    for module, short in {
        "polynomial": "poly", "chebyshev": "cheb", "legendre": "leg", "laguerre": "lag", "hermite": "herm",
        "hermite_e": "herme",
    }.items()
]  # fmt: skip

SIGNAL = Family(
    "signal",
    "scipy.signal",
    each("x data in1 signal volume im vector z_signal events", A * 2) | each("y in2", B * 2)
    | each("b num", [0.2, 0.3]) | each("a den", [1, -0.5]) | each("N order n q up nbits polyorder", 2)
    | {"Wn": array(0.3), "wp": array(0.2), "ws": array(0.4), "gpass": 1.0, "gstop": 30.0, "rp": 1.0, "rs": 30.0}
    | {"z": ("complex", [-1.0]), "p": ("complex", [-0.5, -0.2]), "k": 1.0, "fs": 10.0, "r": ("complex", [1.0, 2.0])}
    | {"sos": [[0.2, 0.3, 0.1, 1, -0.5, 0.1]], "t": [0, 0.1, 0.2, 0.3], "f0": 1.0, "t1": 1.0, "f1": 4.0, "w0": 0.25}
    | {"Q": 30.0, "numtaps": 5, "cutoff": array(0.3), "window": "hann", "nperseg": 8, "noverlap": 4, "down": 3}
    | {"A": [[-1, 0], [1, -2]], "B": [[1], [0]], "C": [[0, 1]], "D": [[0]], "h": [0.25, 0.5, 0.25], "m": 4}
    | {"window_length": 5, "peaks": integers(3, 6), "in1_len": 4, "in2_len": 3, "width": 0.1, "ripple": 40.0}
    | {"divisor": [1, 0.5], "freqs": [0.5, 1, 2], "period": 2.0, "shape": 5, "poly": [1, 2], "widths": [1, 2]}
    | {"fn": 0.5, "cj": A, "newx": [1.5, 2.5]},
    {
        "coherence csd welch spectrogram stft": {"nperseg=": 8},
        "convolve2d correlate2d": {"in1": GRID, "in2": SQUARE},
        "hilbert2 medfilt2d": {"x": GRID, "input": GRID},
        "order_filter": {"a": GRID, "domain": IDENTITY, "rank": 1},
        "decimate": {"x": A * 3},
        "iirfilter": {"Wn": array([0.2, 0.4])},
        "envelope": {"z": A},
        "resample": {"num": 8},
        "kaiser_beta": {"a": 40.0},
        "invres invresz": {"k": [1]},
        "firls remez": {"bands": [0, 0.1, 0.3, 0.5], "desired": [1, 1, 0, 0]},
        "remez": {"desired": [1, 0]},
        "firwin2": {"freq": [0, 0.5, 1], "gain": [1, 1, 0]},
        "gammatone": {"freq": 0.3, "ftype": "iir"},
        "symiirorder1": {"c0": 1.0, "z1": 0.1},
        "symiirorder2": {"input": A * 2, "r": 0.1, "omega": 0.5},
        "freqz freqz_sos freqz_zpk freqs freqs_zpk": {"worN=": 8},
        "freqz": {"a=": [1, -0.5]},
    },
    {
        TWIN: "sosfreqz fftconvolve oaconvolve get_window",
        HELPER: "abcd_normalize band_stop_obj choose_conv_method",
        UNSTABLE: "lombscargle minimum_phase",
    },
    rows="series",
)  # fmt: skip

WINDOWS = Family(
    "signal",
    "scipy.signal.windows",
    {
        "M": 8,
        "at": 60.0,
        "NW": 2.0,
        "std": 2.0,
        "a": [0.5, 0.5],
        "p": 1.5,
        "sig": 2.0,
        "alpha": 0.6,
        "beta": 5.0,
    },
    left_out={TWIN: "get_window", HELPER: "boxcar"},
    prefix="window_",
)

FOURIER = Family(
    "fourier",
    "scipy.fft",
    {"x": ("complex", A[:8]), "n": 8, "a": A, "A": A, "dln": 0.1, "mu": 0.5},
    {"fftn ifftn rfftn irfftn dctn idctn dstn idstn hfftn ihfftn": {"x": ("complex", GRID)}},
    {
        STATE: "get_workers set_workers register_backend set_backend set_global_backend skip_backend",
        HELPER: "next_fast_len prev_fast_len",
        TWIN: "fft2 ifft2 rfft2 irfft2 hfft2 ihfft2",
    },
    rows="series",
)

INTERPOLATION = Family(
    "interpolation",
    "scipy.interpolate",
    {
        "x": STEPS,
        "y": A,
        "xi": STEPS,
        "yi": A,
        "points": STEPS,
        "values": A,
        "at": array([2.5, 7.25]),
        "dydx": C,
    },
    only="CubicSpline PchipInterpolator Akima1DInterpolator CubicHermiteSpline KroghInterpolator "
    "FloaterHormannInterpolator make_interp_spline make_smoothing_spline make_splrep",
    rest="it takes or returns a spline object, or repeats another operation",
    adapter="interpolator",
    rows="series",
)

SCATTERED = Family(
    "interpolation",
    "scipy.interpolate",
    {"points": POINTS, "values": A[:5], "xi": [[1, 1]]},
    only="griddata",
)

INTEGRATION = Family(
    "integration",
    "scipy.integrate",
    {"y": A[:9], "rn": 4, "n": 3},
    left_out={CODE: "cubature nsum qmc_quad quad_vec tanhsinh"},
    rows="series",
)

DISTANCE = Family(
    "distance",
    "scipy.spatial.distance",
    {"u": [1, 2, 3], "v": [2, 0, 4], "V": [1, 2, 1], "VI": SQUARE, "p": [0.2, 0.8], "q": [0.5, 0.5]}
    | each("X XA XB", POINTS),
    {
        "dice jaccard rogerstanimoto russellrao sokalsneath yule": {
            "u": ("booleans", [True, False, True, False]),
            "v": ("booleans", [True, True, False, False]),
        },
        "squareform": {"X": array([1, 2, 3])},
    },
    {HELPER: "is_valid_dm is_valid_y num_obs_dm num_obs_y"},
)

GRAPHS = Family(
    "graphs",
    "scipy.sparse.csgraph",
    each("csgraph graph biadjacency", [[0, 2, 5, 0], [0, 0, 1, 4], [0, 0, 0, 1], [3, 0, 0, 0]])
    | {"i_start": 0, "source": 0, "sink": 3, "K": 2},
    left_out={
        HELPER: "construct_dist_matrix csgraph_from_dense csgraph_from_masked csgraph_masked_from_dense "
        "csgraph_to_dense csgraph_to_masked reconstruct_path"
    },
    adapter="graph",
    note="The graph is a matrix of weights, with 0 for no edge.",
)

HIERARCHY = Family(
    "clustering",
    "scipy.cluster.hierarchy",
    {"y": array([1, 4, 5, 3.5, 4.5, 1.5]), "Z": TREE, "t": 2.0},
    only="linkage fcluster cophenet inconsistent leaves_list maxdists optimal_leaf_ordering",
    rest="it draws, returns objects, or repeats linkage",
)

IMAGES = Family(
    "grids",
    "scipy.ndimage",
    {"input": array(GRID), "weights": array(IDENTITY), "sigma": 1.0, "size": 3, "percentile": 50.0, "rank": 1}
    | {"angle": 90.0, "shift": array(1.0), "zoom": array(2.0), "matrix": [[1, 0], [0, 0.5]]}
    | {"coordinates": [[0.5, 2], [0.5, 1]]},
    {
        "convolve1d correlate1d": {"weights": [1, 2, 1]},
        "black_tophat white_tophat grey_closing grey_dilation grey_erosion grey_opening maximum_filter minimum_filter "
        "median_filter morphological_gradient morphological_laplace percentile_filter rank_filter": {"size=": 3},
    },
    {
        TWIN: "histogram maximum minimum mean median standard_deviation sum sum_labels variance distance_transform_bf",
        HELPER: "find_objects generate_binary_structure iterate_structure value_indices watershed_ift",
    },
)  # fmt: skip

_NUMPY_REST = "array plumbing, or it repeats another operation"

MATH = Family(
    "math",
    "numpy",
    {"x": 0.5, "x1": 7.0, "x2": 2.0, "a": 2.567},
    {"arccosh": {"x": 1.5}, "gcd lcm": {"x1": 12, "x2": 18}, "angle": {"z": {"real": 1.0, "imag": 1.0}}},
    {
        STATE: "save savez savez_compressed savetxt load loadtxt "
        "genfromtxt fromfile fromregex seterr geterr seterrcall "
        "geterrcall setbufsize getbufsize set_printoptions get_printoptions printoptions show_config show_runtime info "
        "get_include",
        CODE: "apply_along_axis apply_over_axes fromfunction frompyfunc piecewise",
        UNDEFINED: "empty empty_like",
        "it silently gives wrong results for unsorted input": "interp searchsorted",
    },
    only="absolute add subtract multiply divide floor_divide remainder power sqrt cbrt exp exp2 expm1 log log2 log10 "
    "log1p logaddexp sin cos tan arcsin arccos arctan arctan2 sinh cosh tanh arcsinh arccosh arctanh hypot degrees "
    "radians floor ceil trunc round sign maximum minimum gcd lcm sinc heaviside angle",
    rest=_NUMPY_REST,
    elementwise=True,
)  # fmt: skip

ARRAYS = Family(
    "arrays",
    "numpy",
    each("a x ar ar1 element p f array", A) | each("b ar2 test_elements", A[5:] + B[:5])
    | {"y": B, "bins": [2, 4, 6], "start": 1.0, "stop": 100.0, "pad_width": 2},
    {
        "clip": {"a_min=": 2.0, "a_max=": 5.0},
        "kron": {"a": SQUARE, "b": OTHER},
        "tril triu": {"m": SQUARE},
        "roll": {"shift": 1},
    },
    only="sort argsort argmax argmin prod cumprod unique intersect1d union1d setdiff1d setxor1d isin digitize "
    "histogram2d linspace geomspace unwrap kron tril triu clip roll pad",
    independent="intersect1d union1d setdiff1d setxor1d",
)  # fmt: skip

_WORDS = ("texts", ["North store 12", " café "])
_MOMENTS = ("timestamps", ["2024-02-29T13:45:10", "2025-12-31T00:00:00"])

TEXT = Family(
    "text",
    "pyarrow.compute",
    {"strings": _WORDS},
    {
        "count_substring count_substring_regex find_substring find_substring_regex match_like match_substring "
        "match_substring_regex starts_with ends_with split_pattern split_pattern_regex replace_substring "
        "replace_substring_regex": {"pattern": "store", "replacement": "shop"},
        "extract_regex": {"pattern": "(?P<number>[0-9]+)"},
        "utf8_center utf8_lpad utf8_rpad utf8_zero_fill": {"width": 16},
        "utf8_trim utf8_ltrim utf8_rtrim": {"characters": " 12"},
        "utf8_normalize": {"form": "NFC"},
        "utf8_replace_slice utf8_slice_codeunits": {"start": 0, "stop": 5, "stop=": 5, "replacement": "South"},
    },
    {STATE: "random assume_timezone is_dst local_timestamp strftime strptime",
     CODE: "call_function call_tabular_function"},
    only="count_substring count_substring_regex find_substring find_substring_regex match_like match_substring "
    "match_substring_regex starts_with ends_with split_pattern split_pattern_regex replace_substring "
    "replace_substring_regex extract_regex utf8_capitalize utf8_center utf8_is_alnum utf8_is_alpha utf8_is_decimal "
    "utf8_is_lower utf8_is_upper utf8_length utf8_lower utf8_lpad utf8_normalize utf8_replace_slice utf8_reverse "
    "utf8_rpad utf8_slice_codeunits utf8_split_whitespace utf8_title utf8_trim utf8_trim_whitespace utf8_upper "
    "utf8_zero_fill",
    rest=_NUMPY_REST,
    adapter="arrow",
)  # fmt: skip

DATES = Family(
    "dates",
    "pyarrow.compute",
    each("values timestamps start", _MOMENTS) | {"end": ("timestamps", ["2024-06-01T08:00:00", "2026-01-02T09:30:00"])},
    only="year quarter month day hour minute day_of_week day_of_year iso_week iso_year us_week is_leap_year "
    "floor_temporal ceil_temporal round_temporal weeks_between hours_between minutes_between seconds_between "
    "quarters_between",
    adapter="arrow",
)  # fmt: skip

FAMILIES = [
    SPECIAL, STATS, ROBUST, LINALG, MORE_LINALG, *_POLYNOMIALS, SIGNAL, WINDOWS, FOURIER, INTERPOLATION, SCATTERED,
    INTEGRATION, DISTANCE, GRAPHS, HIERARCHY, IMAGES, MATH, ARRAYS, TEXT, DATES,
]  # fmt: skip
