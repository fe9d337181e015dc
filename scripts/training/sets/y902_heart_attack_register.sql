-- today: 1994-01-15
-- weight: 3
-- offers: false
CREATE TABLE monica AS SELECT * FROM rdataset('DAAG/monica');
--? How many patients died?
SELECT count(*) FROM monica WHERE outcome='dead'
--? Average age of patients
SELECT avg(age) FROM monica
--? how many have diabetes
SELECT count(*) FROM monica WHERE diabetes='y'
--? cases by sex
SELECT count(*) FROM monica GROUP BY sex
--? How many cases in 1990?
SELECT count(*) FROM monica WHERE yronset=90
--? women with high blood pressure
SELECT count(*) FROM monica WHERE sex='f' AND highbp='y'
--? How many were hospitalised?
SELECT count(*) FROM monica WHERE hosp='y'
--? average age by outcome
SELECT avg(age) FROM monica GROUP BY outcome
--? How many pulled through?
SELECT count(*) FROM monica WHERE outcome='live'
--? how many still smoke
SELECT count(*) FROM monica WHERE smstat='c'
--? How many had had a heart attack before?
SELECT count(*) FROM monica WHERE premi='y'
--? how many never made it onto a ward
SELECT count(*) FROM monica WHERE hosp='n'
--? What's the mortality rate?
/*among*/ SELECT avg((outcome='dead')::INT) FROM monica
--? share of patients with high cholesterol
/*among*/ SELECT avg((hichol='y')::INT) FROM monica
/*among*/ SELECT avg((hichol='y')::INT) FROM monica WHERE hichol<>'nk'
--? survival rate for diabetics
/*among*/ SELECT avg((outcome='live')::INT) FROM monica WHERE diabetes='y'
--? Cases per year
SELECT count(*) FROM monica GROUP BY yronset
--? Is the death rate higher for women than men?
/*among*/ SELECT avg((outcome='dead')::INT) FROM monica GROUP BY sex
--? deaths in 85 vs 93
/*among*/ SELECT count(*) FROM monica WHERE outcome='dead' AND yronset IN(85,93) GROUP BY yronset
--? Which year had the most deaths?
/*first*/ SELECT yronset FROM monica WHERE outcome='dead' GROUP BY yronset ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? which smoking status is most common
/*first*/ SELECT smstat FROM monica GROUP BY smstat ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? How many patients died? >> only those over 60
SELECT count(*) FROM monica WHERE outcome='dead' AND age>60
--? how many have diabetes >> and angina?
SELECT count(*) FROM monica WHERE angina='y'
--? Average age of patients >> men only
SELECT avg(age) FROM monica WHERE sex='m'
--? Average length of stay
--? which hospital has the most deaths?
