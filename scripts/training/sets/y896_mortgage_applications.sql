-- today: 1991-01-15
-- weight: 3
-- offers: false
CREATE TABLE hmda AS SELECT * FROM rdataset('AER/HMDA');
--? How many applications were denied?
SELECT count(*) FROM hmda WHERE deny='yes'
--? number of self-employed applicants
SELECT count(*) FROM hmda WHERE selfemp='yes'
--? Average loan to value ratio
SELECT avg(lvrat) FROM hmda
--? applications by consumer credit history score
SELECT count(*) FROM hmda GROUP BY chist
--? how many applications are for condos
SELECT count(*) FROM hmda WHERE condomin='yes'
--? Average payment to income ratio for denied applications
SELECT avg(pirat) FROM hmda WHERE deny='yes'
--? single applicants who were denied
SELECT count(*) FROM hmda WHERE single='yes' AND deny='yes'
--? How many applicants didn't finish high school?
SELECT count(*) FROM hmda WHERE hschool='no'
--? How many mortgages did we approve?
SELECT count(*) FROM hmda WHERE deny='no'
--? how many people who work for themselves did we turn down
SELECT count(*) FROM hmda WHERE selfemp='yes' AND deny='yes'
--? How many have an LTV over 90%?
SELECT count(*) FROM hmda WHERE lvrat>0.9
--? How many Black borrowers applied?
SELECT count(*) FROM hmda WHERE afam='yes'
--? What's our denial rate?
/*among*/ SELECT avg((deny='yes')::INT) FROM hmda
--? rejection rate for condos
/*among*/ SELECT avg((deny='yes')::INT) FROM hmda WHERE condomin='yes'
--? What share of applicants are single?
/*among*/ SELECT avg((single='yes')::INT) FROM hmda
--? Denial rate, African American vs other applicants
/*among*/ SELECT avg((deny='yes')::INT) FROM hmda GROUP BY afam
--? Are the self-employed denied more often?
/*among*/ SELECT avg((deny='yes')::INT) FROM hmda GROUP BY selfemp
--? compare loan to value for denied and approved
/*among*/ SELECT avg(lvrat) FROM hmda GROUP BY deny
--? Which mortgage history score has the most applications?
/*first*/ SELECT mhist FROM hmda GROUP BY mhist ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Highest loan to value we've seen
SELECT max(lvrat) FROM hmda
--? How many applications were denied? >> only the condos
SELECT count(*) FROM hmda WHERE deny='yes' AND condomin='yes'
--? Average loan to value ratio >> for single applicants
SELECT avg(lvrat) FROM hmda WHERE single='yes'
--? number of self-employed applicants >> split by whether they were denied
SELECT count(*) FROM hmda WHERE selfemp='yes' GROUP BY deny
--? What's the average interest rate?
--? denials by branch
