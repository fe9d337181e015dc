-- today: 1984-01-16
CREATE TABLE comp_claims AS SELECT durat,afchnge,highearn,male::INT male,married::INT married,hosp,age::INT age,round(prewage,2) prewage,round(totmed,2) totmed,round(benefit,2) benefit,ky,mi,head,neck,upextr,trunk,lowback,lowextr,occdis,manuf::INT manuf,construc::INT construc FROM rdataset('wooldridge/injury');
--? How many claims do we have?
SELECT count(*) FROM comp_claims
--? total medical costs
SELECT sum(totmed) FROM comp_claims
--? Average benefit for married claimants
SELECT avg(benefit) FROM comp_claims WHERE married=1
--? how many neck injuries in construction
SELECT count(*) FROM comp_claims WHERE neck=1 AND construc=1
--? average age of claimants
SELECT avg(age) FROM comp_claims
--? Number of claims in Kentucky
SELECT sum(ky) FROM comp_claims
--? average duration for people over 50
SELECT avg(durat) FROM comp_claims WHERE age>50
--? How long are people off work?
SELECT avg(durat) FROM comp_claims
SELECT median(durat) FROM comp_claims
--? what have bad backs cost us in doctors' bills
SELECT sum(totmed) FROM comp_claims WHERE lowback=1
--? how many women got hurt?
SELECT count(*) FROM comp_claims WHERE male=0
--? What were people earning before their accident?
SELECT avg(prewage) FROM comp_claims
SELECT median(prewage) FROM comp_claims
--? how many factory workers claimed
SELECT sum(manuf) FROM comp_claims
--? What percent were hospitalised?
/*among*/ SELECT avg(hosp) FROM comp_claims
--? share of medical costs from head injuries
/*among*/ SELECT sum(totmed*head)/sum(totmed) FROM comp_claims
--? Benefit as a share of previous wage
/*among*/ SELECT sum(benefit)/sum(prewage) FROM comp_claims
/*among*/ SELECT avg(benefit/prewage) FROM comp_claims
--? average duration before and after the change
/*among*/ SELECT avg(durat) FROM comp_claims GROUP BY afchnge
--? Are medical costs higher for men than women on average?
/*among*/ SELECT avg(totmed) FROM comp_claims WHERE male IS NOT NULL GROUP BY male
--? Kentucky vs Michigan average benefit
/*among*/ SELECT avg(benefit) FROM comp_claims GROUP BY ky
--? 5 highest medical bills
SELECT totmed FROM comp_claims ORDER BY 1 DESC LIMIT 5
--? Which age has the most claims?
/*first*/ SELECT age FROM comp_claims GROUP BY 1 ORDER BY count(*) DESC
--? total medical costs >> only high earners
SELECT sum(totmed) FROM comp_claims WHERE highearn=1
--? how many neck injuries in construction >> and in manufacturing?
SELECT count(*) FROM comp_claims WHERE neck=1 AND manuf=1
--? average duration for people over 50 >> under 30?
SELECT avg(durat) FROM comp_claims WHERE age<30
--? claims by month
--? How much went on legal fees?
