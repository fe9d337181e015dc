-- today: 2024-11-06
-- weight: 3
-- offers: false
CREATE TABLE new_business AS SELECT 'LA'||(500000+i) APP_NO, DATE '2023-01-03'+num(i,'d',0,667)::INT RECEIVED_DT, pick(i,'p',['Term 20','Term 10','Whole Life','Universal Life','Final Expense']) PRODUCT, pick(i,'c',['Independent Agent','Direct','Bank','Worksite']) CHANNEL, pick(i,'a',['Grace Okafor','Bill Tanner','Luis Ortega','Hannah Weiss','Ken Sato','Paula Reed','Troy Mills']) AGENT_NAME, pick(i,'u',['Novak','Iyer','Brandt','Coleman']) UNDERWRITER, num(i,'g',22,72) APPLICANT_AGE, if(rnd(i,'x')<.52,'M','F') GENDER, if(rnd(i,'t')<.16,'Y','N') TOBACCO_IND, if(PRODUCT='Final Expense',num(i,'f',2,6)*5000,num(i,'f',2,30)*50000) FACE_AMT, round(180+FACE_AMT*APPLICANT_AGE*.00004*if(TOBACCO_IND='Y',2,1)*if(PRODUCT LIKE '%Life',3,1),2) ANNUAL_PREM, if(FACE_AMT>700000 OR APPLICANT_AGE>62,'Y','N') MED_EXAM_REQ, CASE WHEN RECEIVED_DT+num(i,'w',3,48)::INT>DATE '2024-11-01' THEN 'Pending' WHEN rnd(i,'s')<.72 THEN 'Issued' WHEN rnd(i,'s')<.86 THEN 'Declined' ELSE 'Withdrawn' END APP_STATUS, CASE WHEN APP_STATUS<>'Pending' THEN RECEIVED_DT+num(i,'w',3,48)::INT END DECISION_DT, DECISION_DT-RECEIVED_DT CYCLE_DAYS, CASE WHEN APP_STATUS='Issued' THEN pick(i,'r',['Standard','Preferred','Preferred Plus','Substandard']) END RISK_CLASS, CASE WHEN APP_STATUS='Declined' THEN pick(i,'dr',['Medical history','Build','Driving record','Financial']) END DECLINE_REASON FROM range(1,1901) t(i);
--? How many applications did we get last month?
SELECT count(*) FROM new_business WHERE strftime(RECEIVED_DT,'%Y-%m')='2024-10'
--? issued premium by product
SELECT sum(ANNUAL_PREM) FROM new_business WHERE APP_STATUS='Issued' GROUP BY PRODUCT
--? How many are still pending?
SELECT count(*) FROM new_business WHERE APP_STATUS='Pending'
--? Average face amount for whole life
SELECT avg(FACE_AMT) FROM new_business WHERE PRODUCT='Whole Life'
--? applications by channel this year
SELECT count(*) FROM new_business WHERE year(RECEIVED_DT)=2024 GROUP BY CHANNEL
--? average age of our applicants
SELECT avg(APPLICANT_AGE) FROM new_business
--? Declines by reason
SELECT count(*) FROM new_business WHERE APP_STATUS='Declined' GROUP BY DECLINE_REASON
--? How many smokers applied this year?
SELECT count(*) FROM new_business WHERE TOBACCO_IND='Y' AND year(RECEIVED_DT)=2024
--? how long do people wait for an answer from us?
SELECT avg(CYCLE_DAYS) FROM new_business
SELECT avg(CYCLE_DAYS) FROM new_business WHERE APP_STATUS<>'Withdrawn'
--? How many did we turn down in 2023?
SELECT count(*) FROM new_business WHERE APP_STATUS='Declined' AND year(DECISION_DT)=2023
SELECT count(*) FROM new_business WHERE APP_STATUS='Declined' AND year(RECEIVED_DT)=2023
--? total death benefit we've issued
SELECT sum(FACE_AMT) FROM new_business WHERE APP_STATUS='Issued'
--? Which underwriter is slowest?
/*first*/ SELECT UNDERWRITER FROM new_business GROUP BY 1 ORDER BY avg(CYCLE_DAYS) DESC
--? What's our decline rate?
/*among*/ SELECT avg((APP_STATUS='Declined')::INT) FROM new_business
/*among*/ SELECT avg((APP_STATUS='Declined')::INT) FROM new_business WHERE APP_STATUS<>'Pending'
--? what percent of applicants need a medical exam
/*among*/ SELECT avg((MED_EXAM_REQ='Y')::INT) FROM new_business
--? Share of applications from women
/*among*/ SELECT avg((GENDER='F')::INT) FROM new_business
--? Applications per month in 2024
SELECT count(*) FROM new_business WHERE year(RECEIVED_DT)=2024 GROUP BY month(RECEIVED_DT)
--? average premium, men vs women
/*among*/ SELECT avg(ANNUAL_PREM) FROM new_business GROUP BY GENDER
--? Did we get more applications in Q3 than Q2?
/*among*/ SELECT count(*) FROM new_business WHERE year(RECEIVED_DT)=2024 AND quarter(RECEIVED_DT) IN (2,3) GROUP BY quarter(RECEIVED_DT)
--? Top 3 agents by issued premium
SELECT AGENT_NAME FROM new_business WHERE APP_STATUS='Issued' GROUP BY 1 ORDER BY sum(ANNUAL_PREM) DESC LIMIT 3
--? which product gets the fewest applications
/*first*/ SELECT PRODUCT FROM new_business GROUP BY 1 ORDER BY count(*)
--? How many are still pending? >> by underwriter
SELECT count(*) FROM new_business WHERE APP_STATUS='Pending' GROUP BY UNDERWRITER
--? How many applications did we get last month? >> only direct
SELECT count(*) FROM new_business WHERE strftime(RECEIVED_DT,'%Y-%m')='2024-10' AND CHANNEL='Direct'
--? Average face amount for whole life >> what about term 10
SELECT avg(FACE_AMT) FROM new_business WHERE PRODUCT='Term 10'
--? How much have we paid in claims?
--? how many policies lapsed this year
