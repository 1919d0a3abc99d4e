import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import estimator_checks

from adaboost_lesson import AdaBoost, load_dataset

WINE = load_dataset("wine")


def column(*values):
    return np.array(values, dtype=float)[:, None]


@pytest.mark.filterwarnings("ignore:No round was kept", "ignore:Skipping check")
@pytest.mark.parametrize("variant", ["discrete", "real"])
def test_all_of_scikit_learns_checks(variant):
    results = estimator_checks.check_estimator(AdaBoost(variant=variant), on_fail=None)
    assert {r["check_name"]: r["exception"] for r in results if r["status"] == "failed"} == {}
    passed = {result["check_name"] for result in results if result["status"] == "passed"}
    assert "check_sample_weight_equivalence_on_dense_data" in passed
    estimator_checks.check_dataframe_column_names_consistency("AdaBoost", AdaBoost(variant=variant))


def test_it_works_with_scikit_learns_tools():
    pipeline = make_pipeline(StandardScaler(), AdaBoost())
    search = GridSearchCV(pipeline, {"adaboost__n_estimators": [1, 40]}).fit(WINE.X, WINE.y)
    assert search.best_params_ == {"adaboost__n_estimators": 40}
    assert (pickle.loads(pickle.dumps(search)).predict(WINE.X) == search.predict(WINE.X)).all()
    scores = [cross_val_score(AdaBoost(), WINE.X, WINE.y, n_jobs=n).tolist() for n in (1, 2)]
    assert scores[0] == scores[1]


def test_the_last_stage_is_the_model():
    fitted = AdaBoost(n_estimators=10).fit(WINE.X, WINE.y)
    assert [*fitted.staged_predict_proba(WINE.X)][-1] == pytest.approx(fitted.predict_proba(WINE.X))
    weights = np.arange(len(WINE.y))
    last = [*fitted.staged_score(WINE.X, WINE.y, weights)][-1]
    assert last == pytest.approx(fitted.score(WINE.X, WINE.y, weights))


def test_importances_are_shares_of_the_say():
    data = load_dataset("ten points")
    says = np.array([0.423649 + 0.649641, 0.922913])
    assert AdaBoost(n_estimators=3).fit(data.X, data.y).feature_importances_ == pytest.approx(
        says / says.sum()
    )


def test_memory_does_not_grow_with_rows_times_rounds():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(20_000, 2)), rng.integers(0, 2, 20_000)

    def peak(rounds):
        tracemalloc.start()
        assert len(AdaBoost(n_estimators=rounds).fit(X, y).alphas_) == rounds
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(200) < 2 * peak(10)


@pytest.mark.parametrize(
    "x, y, threshold",
    [
        (column(20240103, 20240104, 20240104, 20240105, 20240105), [0, 0, 0, 1, 1], 20240104.5),
        (1700000000 + column(0, 10, 20, 30), [0, 0, 1, 1], 1700000015),
        (column(1e-8, 2e-8, 3e-8, 4e-8), [0, 0, 1, 1], 2.5e-8),
        (column(1, 2, np.nan, 4), [0, 0, 1, 1], 3),
    ],
)
def test_one_stump_suffices(x, y, threshold):
    fitted = AdaBoost().fit(x, y)
    assert fitted.errors_.tolist() == [0] and fitted.predict(x).tolist() == y
    assert fitted.estimators_[0].threshold == pytest.approx(threshold, rel=1e-15, abs=0)


def test_dates_and_nullable_columns_are_numbers():
    table = pd.DataFrame(
        {
            "day": pd.to_datetime(["2024-01-03", "2024-01-04", "2024-01-05", None]),
            "count": pd.array([1, None, 1, None], dtype="Int64"),
        }
    )
    for columns in (["day"], ["day", "count"]):
        fitted = AdaBoost().fit(table[columns], [0, 0, 1, 1])
        assert fitted.predict(table[columns]).tolist() == [0, 0, 1, 1]
        assert fitted.predict(table[columns].astype({"day": "M8[s]"})).tolist() == [0, 0, 1, 1]


def test_weights_equal_repeated_rows():
    x, y, weights = column(1, 2, 3, 4, 5), np.array([0, 1, 0, 0, 1]), [2, 3, 3, 1, 1]
    repeated = AdaBoost().fit(x.repeat(weights, axis=0), y.repeat(weights))
    weighted = AdaBoost().fit(x, y, weights)
    assert weighted.estimators_ == repeated.estimators_
    assert weighted.alphas_ == pytest.approx(repeated.alphas_)


@pytest.mark.parametrize("seed", range(5))
def test_shuffled_rows_give_the_same_model(seed):
    x, y = column(1, 2, 3, 4, 5), np.array([0, 1, 0, 1, 0])
    order = np.random.default_rng(seed).permutation(5)
    assert AdaBoost().fit(x[order], y[order]).estimators_ == AdaBoost().fit(x, y).estimators_


def test_a_late_perfect_learner_is_not_outvoted():
    x, y = column(*range(1, 9)), [1, 0, 0, 0, 0, 1, 0, 0]
    fitted = AdaBoost(estimator=DecisionTreeClassifier(max_depth=2), random_state=0).fit(x, y)
    assert fitted.score(x, y) == 1


def test_a_stump_right_on_99_of_100_gives_that_probability():
    x, y = column(*range(100)), [1] + [0] * 49 + [1] * 50
    assert AdaBoost(n_estimators=1).fit(x, y).predict_proba([[99]])[0] == pytest.approx(
        [0.01, 0.99]
    )


@pytest.mark.parametrize("copies", [1, 2, 7])
def test_a_constant_feature_keeps_no_round_and_warns(copies):
    with pytest.warns(UserWarning, match="No round was kept"):
        fitted = AdaBoost().fit(np.ones((3 * copies, 1)), [0, 1, 2] * copies)
    assert fitted.predict([[1]]).tolist() == [0]
    assert fitted.predict_proba([[1]])[0] == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize(
    "options",
    [{}, {"variant": "real"}, {"resample": True}, {"estimator": DecisionTreeClassifier()}],
)
def test_every_method_works_for_a_single_class(options):
    x = column(1, 2)
    fitted = AdaBoost(**options).fit(x, ["a", "a"])
    assert fitted.predict(x).tolist() == next(fitted.staged_predict(x)).tolist() == ["a", "a"]
    assert (
        fitted.predict_proba(x).tolist()
        == next(fitted.staged_predict_proba(x)).tolist()
        == [[1], [1]]
    )
    assert fitted.predict_log_proba(x).tolist() == [[0], [0]]
    assert (
        fitted.decision_function(x).shape == next(fitted.staged_decision_function(x)).shape == (2,)
    )
    assert [*fitted.staged_score(x, ["a", "a"])] == [
        1
    ] and fitted.feature_importances_.tolist() == [0]


@pytest.mark.parametrize(
    "X, y, cause",
    [
        (column(1, 2, 3), [0, np.nan, 1], "label of row 1 is missing"),
        (column(1, 2, 3), ["a", "b", None], "label of row 2 is missing"),
        (column(1, 2, 3), ["a", np.nan, "b"], "label of row 1 is missing"),
        (column(1, 2, 3), pd.array(["a", None, "b"], dtype="string"), "row 1 is missing"),
        (column(1, 2, 3), [1, 2.5, 3], "continuous: row 1 is 2.5"),
        (pd.DataFrame({"a": [1, 2], "b": [1, np.inf]}), [0, 1], "infinity at row 1, column 'b'"),
        (pd.DataFrame({"a": [1, 2], "b": ["1", "x"]}), [0, 1], "row 1, column 'b' is 'x'"),
        (column(1, 2, 3), [0, 1], "3 rows but y has 2"),
        (np.empty((0, 2)), [], "no rows"),
    ],
)
def test_bad_data_names_the_cause_and_the_place(X, y, cause):
    with pytest.raises(ValueError, match=cause):
        AdaBoost().fit(X, y)


@pytest.mark.parametrize("names", [["a", "b"], [10, 20]])
def test_reordered_columns_are_named(names):
    table = pd.DataFrame([[1, 4], [2, 3]], columns=names)
    with pytest.raises(ValueError, match=f"Column 0 is {names[1]!r}, but it was {names[0]!r}"):
        AdaBoost().fit(table, [0, 1]).predict(table[names[::-1]])


def test_the_weak_learner_comes_first_as_in_scikit_learn():
    data, stump = load_dataset("moons"), DecisionTreeClassifier(max_depth=1)
    fitted = AdaBoost(stump, n_estimators=20).fit(data.X, data.y)
    assert len(fitted.estimators_) == 20 and fitted.estimators_[0].max_depth == 1
    with pytest.raises(ValueError, match="n_estimators=100"):
        AdaBoost(20).fit(data.X, data.y)


@pytest.mark.parametrize(
    "options", [{}, {"variant": "real"}, {"resample": True, "random_state": 0}]
)
def test_sparse_input_gives_the_dense_result_and_is_never_made_dense(options):
    rng = np.random.default_rng(0)
    words = rng.integers(0, [5, 4000], (9000, 2))
    y = (words[:, 0] < 2) ^ (rng.random(9000) < 0.2)
    pipeline = make_pipeline(OneHotEncoder(), AdaBoost(n_estimators=8, **options))
    tracemalloc.start()
    chances = pipeline.fit(words, y).predict_proba(words)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 9000 * 3000 and chances.shape == (9000, 2)

    few = OneHotEncoder().fit_transform(words[:300]) * 1.5
    runs = [clone(pipeline[1]).fit(X, y[:300]).predict_proba(X) for X in (few, few.toarray())]
    assert runs[0] == pytest.approx(runs[1])


@pytest.mark.parametrize("absent", [[1], [0, 2]])
def test_a_class_with_no_weight_stays_with_probability_0(absent):
    data = load_dataset("iris")
    weights = ~np.isin(data.y, data.classes[absent])
    fitted = AdaBoost(n_estimators=5).fit(data.X, data.y, weights)
    chances, scores = fitted.predict_proba(data.X), fitted.decision_function(data.X)
    assert fitted.classes_.tolist() == data.classes.tolist() and not chances[:, absent].any()
    assert chances.sum(axis=1) == pytest.approx(1)
    assert (fitted.classes_[scores.argmax(axis=1)] == fitted.predict(data.X)).all()
    assert [*fitted.staged_predict_proba(data.X)][-1] == pytest.approx(chances)


def test_a_pickle_does_not_grow_with_the_rows():
    X = np.random.default_rng(0).normal(size=(20_000, 2))
    assert len(pickle.dumps(AdaBoost(n_estimators=5).fit(X, X.sum(axis=1) > 0))) < 5000
