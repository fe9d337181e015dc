-- today: 2024-03-01
-- weight: 3
CREATE TABLE members AS SELECT 100+i mbr, num(i,'a',18,64) age_yrs, pick(i,'g',['F','M']) gndr, num(i,'b',180,420)/10 bmi_val, pick(i,'k',[0,1,2,3]) n_dep, if(rnd(i,'s')<0.2,'yes','no') smkr, pick(i,'r',['Coastal','Central','Mountain','Lakes']) rgn, pick(i,'p',['Silver','Bronze','Gold']) pln, num(i,'c',1,9) n_clms, round(age_yrs*90+n_clms*600*rnd(i,'x')+if(smkr='yes',9000,0),2) chrg_usd, 4000+age_yrs*110 prem_usd, round(chrg_usd*0.15,2) oop_usd FROM range(1000) t(i);
--? Average charges by region
SELECT avg(chrg_usd) FROM members GROUP BY rgn
--? how many smokers do we have
SELECT count(*) FROM members WHERE smkr='yes'
--? total premiums for Gold
SELECT sum(prem_usd) FROM members WHERE pln='Gold'
--? average BMI of women
SELECT avg(bmi_val) FROM members WHERE gndr='F'
--? members per plan
SELECT count(*) FROM members GROUP BY pln
--? How many members are over 50?
SELECT count(*) FROM members WHERE age_yrs>50
--? total number of claims in Coastal
SELECT sum(n_clms) FROM members WHERE rgn='Coastal'
--? How many of our people are obese?
SELECT count(*) FROM members WHERE bmi_val>=30
SELECT count(*) FROM members WHERE bmi_val>30
--? what do members pay themselves for care on average
SELECT avg(oop_usd) FROM members
--? How old is our typical customer?
SELECT avg(age_yrs) FROM members
SELECT median(age_yrs) FROM members
--? how many have no kids
SELECT count(*) FROM members WHERE n_dep=0
--? What does a tobacco user cost us on average?
SELECT avg(chrg_usd) FROM members WHERE smkr='yes'
SELECT avg(chrg_usd-oop_usd) FROM members WHERE smkr='yes'
--? smoking rate by region
SELECT avg((smkr='yes')::INT) FROM members GROUP BY rgn
--? What share of charges comes from smokers?
/*among*/ SELECT sum(chrg_usd*(smkr='yes')::INT)/sum(chrg_usd) FROM members
--? charges as a percent of premiums
/*among*/ SELECT sum(chrg_usd)/sum(prem_usd) FROM members
--? Do men have higher charges than women on average?
/*among*/ SELECT avg(chrg_usd) FROM members GROUP BY gndr
--? smokers vs non-smokers average BMI
/*among*/ SELECT avg(bmi_val) FROM members GROUP BY smkr
--? Compare average premium on Gold and Bronze
/*among*/ SELECT avg(prem_usd) FROM members WHERE pln<>'Silver' GROUP BY pln
--? top 5 members by charges
SELECT mbr FROM members ORDER BY chrg_usd DESC LIMIT 5
--? Which region has the lowest average premium?
/*first*/ SELECT rgn FROM members GROUP BY 1 ORDER BY avg(prem_usd)
--? Average charges by region >> non-smokers only
SELECT avg(chrg_usd) FROM members WHERE smkr='no' GROUP BY rgn
--? total premiums for Gold >> and Silver
SELECT sum(prem_usd) FROM members WHERE pln='Silver'
--? how many smokers do we have >> by gender
SELECT count(*) FROM members WHERE smkr='yes' GROUP BY gndr
--? charges last month
--? How many members have diabetes?
