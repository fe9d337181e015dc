-- today: 2002-01-10
-- weight: 3
-- offers: false
CREATE TABLE HELPrct AS SELECT * FROM rdataset('mosaicData/HELPrct');
--? How many patients are homeless?
SELECT count(*) FROM HELPrct WHERE homeless='homeless'
--? Average age
SELECT avg(age) FROM HELPrct
--? patients by substance
SELECT count(*) FROM HELPrct GROUP BY substance
--? average drinks per day for men
SELECT avg(avg_drinks) FROM HELPrct WHERE sex='male'
--? How many women use heroin?
SELECT count(*) FROM HELPrct WHERE sex='female' AND substance='heroin'
--? total hospitalizations
SELECT sum(hospitalizations) FROM HELPrct
--? average CESD score by race
SELECT avg(cesd) FROM HELPrct GROUP BY racegrp
--? How many were linked to primary care?
SELECT count(*) FROM HELPrct WHERE link='yes'
--? How many have a roof over their head?
SELECT count(*) FROM HELPrct WHERE homeless='housed'
--? what's the most common drug of choice?
/*first*/ SELECT substance FROM HELPrct GROUP BY substance ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? How depressed are our clients on average?
SELECT avg(cesd) FROM HELPrct
--? how many have never been admitted to hospital
SELECT count(*) FROM HELPrct WHERE hospitalizations=0
--? What share of patients are women?
/*among*/ SELECT avg(female) FROM HELPrct
--? homelessness rate among alcohol users
/*among*/ SELECT avg((homeless='homeless')::INT) FROM HELPrct WHERE substance='alcohol'
--? percent of patients over 40
/*among*/ SELECT avg((age>40)::INT) FROM HELPrct
--? Do homeless patients drink more than housed ones?
/*among*/ SELECT avg(avg_drinks) FROM HELPrct GROUP BY homeless
--? drug risk score heroin vs cocaine
/*among*/ SELECT avg(drugrisk) FROM HELPrct WHERE substance IN('heroin','cocaine') GROUP BY substance
--? Are the women older than the men?
/*among*/ SELECT avg(age) FROM HELPrct GROUP BY sex
--? Which substance group has the most hospitalizations?
/*first*/ SELECT substance FROM HELPrct GROUP BY substance ORDER BY sum(hospitalizations) DESC NULLS LAST LIMIT 1
/*first*/ SELECT substance FROM HELPrct GROUP BY substance ORDER BY avg(hospitalizations) DESC NULLS LAST LIMIT 1
--? which racial group has the highest average sex risk score
/*first*/ SELECT racegrp FROM HELPrct GROUP BY racegrp ORDER BY avg(sexrisk) DESC NULLS LAST LIMIT 1
--? How many patients are homeless? >> by sex
SELECT count(*) FROM HELPrct WHERE homeless='homeless' GROUP BY sex
--? How many women use heroin? >> and cocaine?
SELECT count(*) FROM HELPrct WHERE sex='female' AND substance='cocaine'
--? average drinks per day for men >> what about women
SELECT avg(avg_drinks) FROM HELPrct WHERE sex='female'
--? How many overdoses were there?
--? treatment cost per patient
