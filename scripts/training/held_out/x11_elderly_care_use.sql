-- today: 1989-01-15
CREATE TABLE care_survey AS FROM rdataset('AER/NMES1988');
--? How many people are in poor health?
SELECT count(*) FROM care_survey WHERE health='poor'
--? average visits by region
SELECT avg(visits) FROM care_survey GROUP BY region
--? total emergency visits
SELECT sum(emergency) FROM care_survey
--? how many women are on medicaid
SELECT count(*) FROM care_survey WHERE gender='female' AND medicaid='yes'
--? Average number of chronic conditions
SELECT avg(chronic) FROM care_survey
--? people by region
SELECT count(*) FROM care_survey GROUP BY region
--? total hospital stays in the midwest
SELECT sum(hospital) FROM care_survey WHERE region='midwest'
--? How often do people see the doctor?
SELECT avg(visits) FROM care_survey
SELECT avg(visits+ovisits) FROM care_survey
--? how many are still working
SELECT count(*) FROM care_survey WHERE employed='yes'
--? How many have trouble with everyday activities?
SELECT count(*) FROM care_survey WHERE adl='limited'
--? how many ended up in the ER at least once
SELECT count(*) FROM care_survey WHERE emergency>0
--? How many have no private cover?
SELECT count(*) FROM care_survey WHERE insurance='no'
--? What percent are married?
/*among*/ SELECT avg((married='yes')::INT) FROM care_survey
--? medicaid rate by region
SELECT avg((medicaid='yes')::INT) FROM care_survey GROUP BY region
--? share of men with a hospital stay
/*among*/ SELECT avg((hospital>0)::INT) FROM care_survey WHERE gender='male'
--? Do insured people have more visits than uninsured?
/*among*/ SELECT avg(visits) FROM care_survey GROUP BY insurance
--? men vs women average chronic conditions
/*among*/ SELECT avg(chronic) FROM care_survey GROUP BY gender
--? compare average hospital stays for poor and excellent health
/*among*/ SELECT avg(hospital) FROM care_survey WHERE health<>'average' GROUP BY health
--? Which region has the highest average income?
/*first*/ SELECT region FROM care_survey GROUP BY 1 ORDER BY avg(income) DESC
--? region with the fewest emergency visits
/*first*/ SELECT region FROM care_survey GROUP BY 1 ORDER BY sum(emergency)
--? How many people are in poor health? >> by gender
SELECT count(*) FROM care_survey WHERE health='poor' GROUP BY gender
--? total hospital stays in the midwest >> and the northeast?
SELECT sum(hospital) FROM care_survey WHERE region='northeast'
--? average visits by region >> only people on medicaid
SELECT avg(visits) FROM care_survey WHERE medicaid='yes' GROUP BY region
--? What's the average cost of a hospital stay?
--? how many have diabetes
