-- today: 1991-02-01
-- offers: false
CREATE TABLE mortgage_applications AS FROM rdataset('AER/HMDA');
--? how many applications were denied
SELECT count(*) FROM mortgage_applications WHERE deny='yes'
--? average loan to value
SELECT avg(lvrat) FROM mortgage_applications
--? applications by credit history score
SELECT count(*) FROM mortgage_applications GROUP BY chist
--? number of self employed applicants
SELECT count(*) FROM mortgage_applications WHERE selfemp='yes'
--? median payment to income ratio for denied applications
SELECT median(pirat) FROM mortgage_applications WHERE deny='yes'
--? how many condo applications from single people
SELECT count(*) FROM mortgage_applications WHERE condomin='yes' AND single='yes'
--? max housing expense to income ratio
SELECT max(hirat) FROM mortgage_applications
--? count with LTV above 95%
SELECT count(*) FROM mortgage_applications WHERE lvrat>0.95
--? how many got the green light
SELECT count(*) FROM mortgage_applications WHERE deny='no'
--? how many applicants never finished high school
SELECT count(*) FROM mortgage_applications WHERE hschool='no'
--? how many wanted to borrow more than the house is worth
SELECT count(*) FROM mortgage_applications WHERE lvrat>1
--? how many people who work for themselves were knocked back
SELECT count(*) FROM mortgage_applications WHERE selfemp='yes' AND deny='yes'
--? how many would have more than half their income going on debt payments
SELECT count(*) FROM mortgage_applications WHERE pirat>0.5
--? how many did we approve despite a bad public credit record
SELECT count(*) FROM mortgage_applications WHERE phist='yes' AND deny='no'
--? approval rate
/*among*/ SELECT avg((deny='no')::INT) FROM mortgage_applications
--? denial rate by mortgage history
SELECT avg((deny='yes')::INT) FROM mortgage_applications GROUP BY mhist
--? what % of applications are for condos
/*among*/ SELECT avg((condomin='yes')::INT) FROM mortgage_applications
--? what share of rejected applicants were single
/*among*/ SELECT avg((single='yes')::INT) FROM mortgage_applications WHERE deny='yes'
--? are african american applicants denied more often than others?
/*among*/ SELECT avg((deny='yes')::INT) FROM mortgage_applications GROUP BY afam
--? LTV for approved vs denied
/*among*/ SELECT avg(lvrat) FROM mortgage_applications GROUP BY deny
--? is it harder to get approved if you're self employed
/*among*/ SELECT avg((deny='yes')::INT) FROM mortgage_applications GROUP BY selfemp
/*among*/ SELECT avg((deny='no')::INT) FROM mortgage_applications GROUP BY selfemp
--? which credit history score has the highest rejection rate
/*first*/ SELECT chist FROM mortgage_applications GROUP BY 1 ORDER BY avg((deny='yes')::INT) DESC
--? most common mortgage history rating
/*first*/ SELECT mhist FROM mortgage_applications GROUP BY 1 ORDER BY count(*) DESC
--? three highest LTVs we approved
SELECT lvrat FROM mortgage_applications WHERE deny='no' ORDER BY lvrat DESC LIMIT 3
--? denial rate for LTV up to 0.8, over 0.8 up to 0.95, and above 0.95
SELECT avg((deny='yes')::INT) FROM mortgage_applications GROUP BY CASE WHEN lvrat<=0.8 THEN 1 WHEN lvrat<=0.95 THEN 2 ELSE 3 END
--? denial rate for condos >> and for everything else
/*among*/ SELECT avg((deny='yes')::INT) FROM mortgage_applications WHERE condomin='no'
--? how many have a credit history score of 6 >> how many of them were approved
SELECT count(*) FROM mortgage_applications WHERE chist=6 AND deny='no'
--? average payment to income ratio >> single vs not
/*among*/ SELECT avg(pirat) FROM mortgage_applications GROUP BY single
--? average loan amount in dollars
--? how many of the approved loans later defaulted
