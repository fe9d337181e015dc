-- today: 1991-03-01
CREATE TABLE ceo_pay AS SELECT salary,age,college,grad,comten,ceoten,sales,profits,mktval,profmarg FROM rdataset('wooldridge/ceosal2');
--? Average CEO salary
SELECT avg(salary) FROM ceo_pay
--? how many CEOs are over 60
SELECT count(*) FROM ceo_pay WHERE age>60
--? Total profits
SELECT sum(profits) FROM ceo_pay
--? median market value
SELECT median(mktval) FROM ceo_pay
--? How many didn't go to college?
SELECT count(*) FROM ceo_pay WHERE college=0
--? average profit margin where sales are above 5000
SELECT avg(profmarg) FROM ceo_pay WHERE sales>5000
SELECT sum(profits)/sum(sales) FROM ceo_pay WHERE sales>5000
--? Average age of CEOs with a grad degree
SELECT avg(age) FROM ceo_pay WHERE grad=1
--? How many companies are in the red?
SELECT count(*) FROM ceo_pay WHERE profits<0
--? how long have the bosses been in the top job
SELECT avg(ceoten) FROM ceo_pay
SELECT median(ceoten) FROM ceo_pay
--? What are all these firms worth together?
SELECT sum(mktval) FROM ceo_pay
--? what does the best paid chief make
SELECT max(salary) FROM ceo_pay
--? typical top line
SELECT avg(sales) FROM ceo_pay
SELECT median(sales) FROM ceo_pay
--? What percent went to grad school?
/*among*/ SELECT avg(grad) FROM ceo_pay
--? total profits as a share of total sales
/*among*/ SELECT sum(profits)/sum(sales) FROM ceo_pay
--? What share of CEOs are under 50?
/*among*/ SELECT avg((age<50)::INT) FROM ceo_pay
--? Do CEOs with a grad degree earn more than those without?
/*among*/ SELECT avg(salary) FROM ceo_pay GROUP BY grad
--? average company tenure vs CEO tenure
/*among*/ SELECT avg(comten),avg(ceoten) FROM ceo_pay
--? average salary at loss-making vs profitable firms
/*among*/ SELECT avg(salary) FROM ceo_pay GROUP BY profits<0
/*among*/ SELECT avg(salary) FROM ceo_pay WHERE profits<>0 GROUP BY profits<0
--? top 5 salaries
SELECT salary FROM ceo_pay ORDER BY 1 DESC LIMIT 5
--? What's the lowest profit margin?
SELECT min(profmarg) FROM ceo_pay
--? Average CEO salary >> for those under 50
SELECT avg(salary) FROM ceo_pay WHERE age<50
--? how many CEOs are over 60 >> what's their average salary?
SELECT avg(salary) FROM ceo_pay WHERE age>60
--? Total profits >> and sales
SELECT sum(sales) FROM ceo_pay
--? salary by industry
--? How many of the CEOs are women?
