-- today: 2025-05-06
-- weight: 3
CREATE TABLE FUNDS AS FROM (VALUES ('F101','Chancellor Merit','Merit','Institutional',NULL),('F102','Opportunity Grant','Need','State',NULL),('F103','Whitaker Family','Need','Endowed','Whitaker Foundation'),('F104','Varsity Athletics','Athletic','Institutional',NULL),('F105','Future Engineers','Merit','Endowed','Corvane Industries'),('F106','Alumni Legacy','Merit','Endowed','Alumni Association'),('F107','Emergency Aid','Need','Institutional',NULL)) t(FUND_CD,FUND_TITLE,AWARD_BASIS,FUND_SOURCE,DONOR);
CREATE TABLE STUDENTS AS SELECT 900100+i STU_ID, pick(i,'c',['Arts & Sciences','Business','Engineering','Nursing','Education']) COLLEGE, pick(i,'l',['Freshman','Sophomore','Junior','Senior']) CLASS_LVL, pick(i,'r',['In-State','In-State','Out-of-State','International']) RESIDENCY, CASE WHEN rnd(i,'f')<.31 THEN 'Y' ELSE 'N' END FIRST_GEN_IND, CASE WHEN RESIDENCY<>'International' AND rnd(i,'p')<.38 THEN 'Y' ELSE 'N' END PELL_IND, round(2.1+rnd(i,'g')**.7*1.9,2) CUM_GPA, CASE PELL_IND WHEN 'Y' THEN num(i,'in',14,58) ELSE num(i,'in',55,210) END*1000 FAMILY_INCOME FROM range(1,801) t(i);
CREATE TABLE AWARDS AS WITH a AS (SELECT i,num(i,'t',1,6) t FROM range(1,2401) t(i)) SELECT i AWARD_ID, 900100+num(i,'s',1,800) STU_ID, pick(i,'f',['F102','F101','F103','F105','F104','F106','F107']) FUND_CD, ['Fall 2022','Spring 2023','Fall 2023','Spring 2024','Fall 2024','Spring 2025'][t] TERM, [DATE '2022-08-22',DATE '2023-01-16',DATE '2023-08-21',DATE '2024-01-15',DATE '2024-08-19',DATE '2025-01-13'][t] _d, _d-num(i,'o',15,120)::INT OFFER_DT, (num(i,'a',5,30)+t)*CASE FUND_CD WHEN 'F104' THEN 300 WHEN 'F107' THEN 30 WHEN 'F101' THEN 200 ELSE 100 END OFFER_AMT, CASE WHEN rnd(i,'x')<.82 THEN 'Accepted' ELSE pick(i,'x2',['Declined','Declined','Cancelled']) END AWARD_STATUS, CASE WHEN AWARD_STATUS='Accepted' THEN OFFER_AMT*CASE WHEN rnd(i,'h')<.1 THEN .5 ELSE 1 END ELSE 0 END PAID_AMT, CASE WHEN AWARD_STATUS='Accepted' THEN _d+num(i,'pd',0,100)::INT END PAID_DT, CASE WHEN rnd(i,'rn')<.55 THEN 'Y' ELSE 'N' END RENEWABLE_IND FROM a;
ALTER TABLE AWARDS DROP COLUMN _d;
--? How much did we pay out for Fall 2024?
SELECT sum(PAID_AMT) FROM AWARDS WHERE TERM='Fall 2024'
--? amount offered by fund
SELECT sum(OFFER_AMT) FROM AWARDS GROUP BY FUND_CD
--? How many first gen students do we have?
SELECT count(*) FROM STUDENTS WHERE FIRST_GEN_IND='Y'
--? Average GPA in Nursing
SELECT avg(CUM_GPA) FROM STUDENTS WHERE COLLEGE='Nursing'
--? declined awards Spring 2025
SELECT count(*) FROM AWARDS WHERE TERM='Spring 2025' AND AWARD_STATUS='Declined'
--? How much was paid last month?
SELECT sum(PAID_AMT) FROM AWARDS WHERE PAID_DT>='2025-04-01'
--? total paid by college
SELECT sum(PAID_AMT) FROM AWARDS JOIN STUDENTS USING(STU_ID) GROUP BY COLLEGE
--? What's the average athletics offer?
SELECT avg(OFFER_AMT) FROM AWARDS WHERE FUND_CD='F104'
--? How many students got Emergency Aid?
SELECT count(DISTINCT STU_ID) FROM AWARDS WHERE FUND_CD='F107'
SELECT count(DISTINCT STU_ID) FROM AWARDS WHERE FUND_CD='F107' AND PAID_AMT>0
--? paid from endowed funds in 2024
SELECT sum(PAID_AMT) FROM AWARDS JOIN FUNDS USING(FUND_CD) WHERE FUND_SOURCE='Endowed' AND year(PAID_DT)=2024
--? Who is the donor for Future Engineers?
SELECT DONOR FROM FUNDS WHERE FUND_CD='F105'
--? How much money has gone to kids from abroad?
SELECT sum(PAID_AMT) FROM AWARDS JOIN STUDENTS USING(STU_ID) WHERE RESIDENCY='International'
--? what do our students' parents earn on average
SELECT avg(FAMILY_INCOME) FROM STUDENTS
--? What's our acceptance rate on offers?
/*among*/ SELECT avg((AWARD_STATUS='Accepted')::INT) FROM AWARDS
/*among*/ SELECT avg((AWARD_STATUS='Accepted')::INT) FROM AWARDS WHERE AWARD_STATUS<>'Cancelled'
--? share of dollars paid that is need based
/*among*/ SELECT sum(PAID_AMT) FILTER (AWARD_BASIS='Need')/sum(PAID_AMT) FROM AWARDS JOIN FUNDS USING(FUND_CD)
--? Percent of students on Pell by college
SELECT avg((PELL_IND='Y')::INT) FROM STUDENTS GROUP BY COLLEGE
--? paid as a percentage of offered
/*among*/ SELECT sum(PAID_AMT)/sum(OFFER_AMT) FROM AWARDS
--? Amount paid each term
SELECT sum(PAID_AMT) FROM AWARDS GROUP BY TERM
--? Did we offer more money for Fall 2024 than Fall 2023?
/*among*/ SELECT sum(OFFER_AMT) FROM AWARDS WHERE TERM IN ('Fall 2024','Fall 2023') GROUP BY TERM
--? average offer merit vs need
/*among*/ SELECT avg(OFFER_AMT) FROM AWARDS JOIN FUNDS USING(FUND_CD) WHERE AWARD_BASIS<>'Athletic' GROUP BY AWARD_BASIS
--? Do Pell students have lower GPAs?
/*among*/ SELECT avg(CUM_GPA) FROM STUDENTS GROUP BY PELL_IND
--? Which fund has paid out the most?
/*first*/ SELECT FUND_TITLE FROM AWARDS JOIN FUNDS USING(FUND_CD) GROUP BY 1 ORDER BY sum(PAID_AMT) DESC
--? top 5 students by amount paid
SELECT STU_ID FROM AWARDS GROUP BY 1 ORDER BY sum(PAID_AMT) DESC LIMIT 5
--? Which college gets the fewest awards?
/*first*/ SELECT COLLEGE FROM AWARDS JOIN STUDENTS USING(STU_ID) GROUP BY 1 ORDER BY count(*)
--? fund with the highest decline rate
/*first*/ SELECT FUND_TITLE FROM AWARDS JOIN FUNDS USING(FUND_CD) GROUP BY 1 ORDER BY avg((AWARD_STATUS='Declined')::INT) DESC
--? How much did we pay out for Fall 2024? >> by fund source
SELECT sum(PAID_AMT) FROM AWARDS JOIN FUNDS USING(FUND_CD) WHERE TERM='Fall 2024' GROUP BY FUND_SOURCE
--? Average GPA in Nursing >> what about Business
SELECT avg(CUM_GPA) FROM STUDENTS WHERE COLLEGE='Business'
--? total paid by college >> first gen students only
SELECT sum(PAID_AMT) FROM AWARDS JOIN STUDENTS USING(STU_ID) WHERE FIRST_GEN_IND='Y' GROUP BY COLLEGE
--? What's the graduation rate of scholarship holders?
--? awards by gender
