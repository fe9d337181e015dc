-- today: 2024-09-16
-- weight: 3
-- offers: false
CREATE TABLE institutions AS SELECT 500+g AS INST_ID,['Alton State University','Bexley College','Crane Institute of Technology','Delmar University','Easton College','Fulton State University','Grover University','Hartwell College','Ironwood University','Jasper State University'][g] AS INST_NAME,if(g IN(2,3,5,8),'Private','Public') AS SECTOR,['Ohio','Indiana','Michigan'][g%3+1] AS STATE,if(g IN(2,3,5,8),num(g,'t',280,460),num(g,'t',80,140))*100 AS TUITION_USD FROM range(1,11) t(g);
CREATE TABLE fields AS SELECT 'F'||k AS FIELD_CD,['Business','Engineering','Nursing','Computer Science','Education','History','Law','Biology'][k] AS FIELD_NAME,if(k IN(2,4,8),'Y','N') AS STEM_FLAG FROM range(1,9) t(k);
CREATE TABLE enrolment AS SELECT y AS YEAR,500+g AS INST_ID,'F'||k AS FIELD_CD,['Undergraduate','Postgraduate'][l] AS LEVEL,round(num(g*9+k,'e',200,2400)/l**2*(1+(y-2017)*(rnd(k,'g')*.08-.03))*(.95+rnd(concat(y,g,k,l),'e')*.1))::INT AS ENRL_TOTAL,round(ENRL_TOTAL*([.45,.2,.82,.22,.72,.5,.55,.6][k]+rnd(concat(y,g,k,l),'w')*.06))::INT AS ENRL_WOMEN,round(ENRL_TOTAL*(.03+rnd(g*9+k,'i')*.15*l))::INT AS ENRL_INTL,round(ENRL_TOTAL*(.8+rnd(concat(y,g,k,l),'a')*.6))::INT AS APPLICATIONS,round(APPLICATIONS*(.35+rnd(g,'o')*.45))::INT AS OFFERS,round(ENRL_TOTAL*(.18+rnd(concat(y,g,k,l),'d')*.07))::INT AS GRADUATES,round(ENRL_TOTAL*(.03+rnd(concat(y,g,k,l),'x')*.07))::INT AS WITHDRAWALS FROM range(2017,2024) a(y),range(1,11) b(g),range(1,9) c(k),range(1,3) d(l);
--? How many students were enrolled in 2023?
SELECT sum(ENRL_TOTAL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023
--? Enrolment by field in 2023
SELECT sum(ENRL_TOTAL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 GROUP BY FIELD_NAME
--? nursing graduates in 2022
SELECT sum(GRADUATES) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2022 AND FIELD_NAME='Nursing'
--? How many applications did Delmar get last year?
SELECT sum(APPLICATIONS) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 AND INST_NAME LIKE 'Delmar%'
--? Average tuition at private institutions
SELECT avg(TUITION_USD) FROM institutions WHERE SECTOR='Private'
--? international students by state 2023
SELECT sum(ENRL_INTL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 GROUP BY STATE
--? How many institutions are in Ohio?
SELECT count(*) FROM institutions WHERE STATE='Ohio'
--? Postgraduate enrolment in 2021
SELECT sum(ENRL_TOTAL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2021 AND LEVEL='Postgraduate'
--? women in engineering in 2023
SELECT sum(ENRL_WOMEN) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 AND FIELD_NAME='Engineering'
--? STEM graduates last year
SELECT sum(GRADUATES) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 AND STEM_FLAG='Y'
--? What's the tuition at Bexley College?
SELECT TUITION_USD FROM institutions WHERE INST_NAME='Bexley College'
--? How many students dropped out in 2023?
SELECT sum(WITHDRAWALS) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023
--? Which school is hardest to get into?
/*first*/ SELECT INST_NAME FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) GROUP BY 1 ORDER BY sum(OFFERS)/sum(APPLICATIONS)
--? What share of students were women in 2023?
/*among*/ SELECT sum(ENRL_WOMEN)/sum(ENRL_TOTAL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023
--? Offer rate by institution in 2023
SELECT sum(OFFERS)/sum(APPLICATIONS) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 GROUP BY INST_NAME
--? percent international in computer science, 2023
/*among*/ SELECT sum(ENRL_INTL)/sum(ENRL_TOTAL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 AND FIELD_NAME='Computer Science'
--? What share of 2023 graduates came from public institutions?
/*among*/ SELECT sum(GRADUATES) FILTER(SECTOR='Public')/sum(GRADUATES) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023
--? History enrolment by year
SELECT sum(ENRL_TOTAL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE FIELD_NAME='History' GROUP BY YEAR
--? Public vs private enrolment in 2023
/*among*/ SELECT sum(ENRL_TOTAL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 GROUP BY SECTOR
--? Change in applications from 2019 to 2023
/*among*/ SELECT sum(APPLICATIONS) FILTER(YEAR=2023)-sum(APPLICATIONS) FILTER(YEAR=2019) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD)
/*among*/ SELECT sum(APPLICATIONS) FILTER(YEAR=2023)/sum(APPLICATIONS) FILTER(YEAR=2019)-1 FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD)
--? Did law have more graduates than business in 2023?
/*among*/ SELECT sum(GRADUATES) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 AND FIELD_NAME IN('Law','Business') GROUP BY FIELD_NAME
--? Three biggest institutions by enrolment in 2023
SELECT INST_NAME FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 GROUP BY 1 ORDER BY sum(ENRL_TOTAL) DESC LIMIT 3
--? Which field got the most applications last year?
/*first*/ SELECT FIELD_NAME FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 GROUP BY 1 ORDER BY sum(APPLICATIONS) DESC
--? lowest tuition
/*first*/ SELECT INST_NAME FROM institutions ORDER BY TUITION_USD
SELECT min(TUITION_USD) FROM institutions
--? Which field has the lowest share of women?
/*first*/ SELECT FIELD_NAME FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) GROUP BY 1 ORDER BY sum(ENRL_WOMEN)/sum(ENRL_TOTAL)
--? How many students were enrolled in 2023? >> undergraduates only
SELECT sum(ENRL_TOTAL) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2023 AND LEVEL='Undergraduate'
--? nursing graduates in 2022 >> by institution
SELECT sum(GRADUATES) FROM enrolment JOIN institutions USING(INST_ID) JOIN fields USING(FIELD_CD) WHERE YEAR=2022 AND FIELD_NAME='Nursing' GROUP BY INST_NAME
--? Average tuition at private institutions >> and public ones?
SELECT avg(TUITION_USD) FROM institutions WHERE SECTOR='Public'
--? Average graduate salary by field
--? How many professors does Grover University have?
