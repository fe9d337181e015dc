-- today: 2025-01-15
CREATE TABLE _b AS SELECT i, num(i,'a',19,64) age, pick(i,'s',['female','male']) sex, round(18+rnd(i,'b')*12+rnd(i,'b2')*11,1) bmi, pick(i,'d',[0,1,2,3,4]) dep, CASE WHEN rnd(i,'t')<.19 THEN 'yes' ELSE 'no' END tob, pick(i,'r',['Central','Coastal','Mountain','Valley']) reg, pick(i,'p',['Silver','Bronze','Gold','Platinum']) tier, pick(i,'c',['None reported','None reported','Hypertension','Diabetes','Asthma','Heart Disease']) cond, DATE '2019-01-01'+num(i,'e',0,2150)::INT enr, pick(i,'ch',['Employer','Broker','Marketplace']) ch, round(2400+age*85+dep*600+list_position(['Bronze','Silver','Gold','Platinum'],tier)*700,2) prem, num(i,'n',1,16) ncl, floor(rnd(i,'er')**5*4)::INT er, CASE WHEN rnd(i,'ip')<.09 THEN num(i,'ipd',1,12) ELSE 0 END ip, round((age*70+ncl*260+er*1500+ip*2600)*(.6+rnd(i,'x'))*CASE WHEN tob='yes' THEN 2 ELSE 1 END,2) billed, round(billed*(.55+rnd(i,'y')*.15),2) paid, round(least(billed*.14,7000),2) oop, CASE WHEN rnd(i,'rn')<.84 THEN 1 ELSE 0 END ren FROM range(1,1801) t(i);
CREATE TABLE member_costs_2024 AS SELECT 'MB'||(310000+i) memberId, age, sex, bmi, dep dependents, tob tobaccoUse, reg ratingRegion, tier planTier, cond chronicCondition, enr enrolledDate, ch salesChannel, prem annualPremium, ncl claimCount, er erVisits, ip inpatientDays, billed billedCharges, paid planPaid, oop memberOOP, ren renewed FROM _b;
--? average charges by region
SELECT avg(billed) FROM _b GROUP BY reg
--? How many members are on Gold?
SELECT count(*) FROM _b WHERE tier='Gold'
--? total premium by sales channel
SELECT sum(prem) FROM _b GROUP BY ch
--? Average BMI of men over 50
SELECT avg(bmi) FROM _b WHERE sex='male' AND age>50
--? how many members enrolled in 2023
SELECT count(*) FROM _b WHERE year(enr)=2023
--? ER visits for members with asthma
SELECT sum(er) FROM _b WHERE cond='Asthma'
--? How many claims did we get in total?
SELECT sum(ncl) FROM _b
--? how many smokers do we cover
SELECT count(*) FROM _b WHERE tob='yes'
--? What do diabetics cost us on average?
SELECT avg(paid) FROM _b WHERE cond='Diabetes'
SELECT avg(billed) FROM _b WHERE cond='Diabetes'
--? How many people ended up in hospital?
SELECT count(*) FROM _b WHERE ip>0
SELECT count(*) FROM _b WHERE ip>0 OR er>0
--? how many are obese
SELECT count(*) FROM _b WHERE bmi>=30
SELECT count(*) FROM _b WHERE bmi>30
--? what does the average person pay out of pocket
SELECT avg(oop) FROM _b
--? loss ratio by plan
SELECT sum(paid)/sum(prem) FROM _b GROUP BY tier
--? What's our renewal rate?
/*among*/ SELECT avg(ren) FROM _b
--? share of billed charges from tobacco users
/*among*/ SELECT sum(billed) FILTER(tob='yes')/sum(billed) FROM _b
--? Are charges higher for smokers than non-smokers?
/*among*/ SELECT avg(billed) FROM _b GROUP BY tob
--? enrollments by year
SELECT count(*) FROM _b GROUP BY year(enr)
--? average premium bronze vs platinum
/*among*/ SELECT avg(prem) FROM _b WHERE tier IN ('Bronze','Platinum') GROUP BY tier
--? Which condition has the highest average charges?
/*first*/ SELECT cond FROM _b GROUP BY 1 ORDER BY avg(billed) DESC
--? our 10 most expensive members
SELECT 'MB'||(310000+i) FROM _b ORDER BY paid DESC LIMIT 10
SELECT 'MB'||(310000+i) FROM _b ORDER BY billed DESC LIMIT 10
--? average charges by region >> women only
SELECT avg(billed) FROM _b WHERE sex='female' GROUP BY reg
--? How many members are on Gold? >> how many of those renewed?
SELECT count(*) FROM _b WHERE tier='Gold' AND ren=1
--? ER visits for members with asthma >> and hypertension
SELECT sum(er) FROM _b WHERE cond='Hypertension'
--? How many claims were denied?
--? what did we spend on prescriptions
