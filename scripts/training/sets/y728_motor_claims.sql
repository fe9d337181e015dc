-- today: 1973-10-10
-- weight: 3
CREATE TABLE Insurance AS SELECT * FROM rdataset('MASS/Insurance');
--? How many claims did we get in total?
SELECT sum(Claims) FROM Insurance
--? policyholders by district
SELECT sum(Holders) FROM Insurance GROUP BY District
--? claims by age group
SELECT sum(Claims) FROM Insurance GROUP BY Age
--? How many policyholders are under 25?
SELECT sum(Holders) FROM Insurance WHERE Age='<25'
--? claims in district 2
SELECT sum(Claims) FROM Insurance WHERE District=2
--? number of holders with cars over 2 litres
SELECT sum(Holders) FROM Insurance WHERE "Group"='>2l'
--? Claims from over 35s in district 1
SELECT sum(Claims) FROM Insurance WHERE Age='>35' AND District=1
--? claims for 1-1.5l cars
SELECT sum(Claims) FROM Insurance WHERE "Group"='1-1.5l'
--? How many customers do we insure?
SELECT sum(Holders) FROM Insurance
--? which area has the most accidents?
/*first*/ SELECT District FROM Insurance GROUP BY 1 ORDER BY sum(Claims) DESC
--? What engine size is most popular with our drivers?
/*first*/ SELECT "Group" FROM Insurance GROUP BY 1 ORDER BY sum(Holders) DESC
--? How big is our book among the youngest drivers?
SELECT sum(Holders) FROM Insurance WHERE Age='<25'
--? What's our overall claim rate?
/*among*/ SELECT sum(Claims)/sum(Holders) FROM Insurance
--? claims per policyholder by age
SELECT sum(Claims)/sum(Holders) FROM Insurance GROUP BY Age
--? What share of claims come from district 1?
/*among*/ SELECT sum(Claims) FILTER(WHERE District=1)/sum(Claims) FROM Insurance
--? Is the claim rate higher for under 25s than over 35s?
/*among*/ SELECT sum(Claims)/sum(Holders) FROM Insurance WHERE Age IN ('<25','>35') GROUP BY Age
--? district 3 vs district 4 claims
/*among*/ SELECT sum(Claims) FROM Insurance WHERE District IN (3,4) GROUP BY District
--? Do we have more policyholders aged 25-29 or 30-35?
/*among*/ SELECT sum(Holders) FROM Insurance WHERE Age IN ('25-29','30-35') GROUP BY Age
--? Which district has the highest claim frequency?
/*first*/ SELECT District FROM Insurance GROUP BY 1 ORDER BY sum(Claims)/sum(Holders) DESC
--? which age band has the fewest claims
/*first*/ SELECT Age FROM Insurance GROUP BY 1 ORDER BY sum(Claims)
--? How many claims did we get in total? >> split by engine size
SELECT sum(Claims) FROM Insurance GROUP BY "Group"
--? claims in district 2 >> and district 3?
SELECT sum(Claims) FROM Insurance WHERE District=3
--? How many policyholders are under 25? >> how many claims did they make?
SELECT sum(Claims) FROM Insurance WHERE Age='<25'
--? What's the average payout per claim?
--? claims by gender
